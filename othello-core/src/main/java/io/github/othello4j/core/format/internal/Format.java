package io.github.othello4j.core.format.internal;

import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.Warnings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to write games down: how it is recognised, opened and written. */
public abstract class Format {
  private final String name;
  private final String extension;
  private final List<Detail> written;

  /**
   * Describes a format.
   *
   * @param name in lower case
   * @param extension the usual one of its files, without the dot
   * @param written the parts of a record that it has a place for
   */
  protected Format(String name, String extension, List<Detail> written) {
    this.name = name;
    this.extension = extension;
    this.written = written;
  }

  public final String name() {
    return name;
  }

  public final String extension() {
    return extension;
  }

  public final boolean holds(Detail detail) {
    return written.contains(detail);
  }

  /** Returns a claim if a record of this format, sound or damaged, begins on the present line. */
  public @Nullable Claim claim(Preview text) {
    return null;
  }

  /** Returns the charset that a text of this format names in its first bytes, or null. */
  public @Nullable Charset declaredCharset(byte[] head, Warnings warnings) {
    return null;
  }

  /**
   * Returns the records of a binary file if its first bytes are of this format, else null.
   *
   * @param in the whole file, with the head
   * @param charset that of its names, if the user gave one
   */
  public @Nullable RecordSource openBinary(
      byte[] head, InputStream in, @Nullable Charset charset, Warnings warnings)
      throws IOException {
    return null;
  }

  /** What a format implements too if it is written. */
  public interface Writable {
    /** Returns one record without a line end, or throws {@link FormatFault#cannotHold}. */
    String write(RecordData record);

    /** Returns the line that a file begins with, or an empty text. */
    default String header() {
      return "";
    }

    /** Returns what follows each record. */
    default String ending() {
      return "\n";
    }
  }
}
