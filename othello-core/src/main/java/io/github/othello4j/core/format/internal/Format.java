package io.github.othello4j.core.format.internal;

import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.Warnings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One way to write games down: how it is recognised, opened and written. */
public abstract class Format {
  /** What a line shows, from the most telling to the least. The most telling decides the format. */
  public enum Evidence {
    /** A board or a grid of move numbers that begins the line. */
    DRAWING,
    /** The names of a table's columns. */
    HEADER,
    /** Tags or numbering that only this format has. */
    OWN_SYNTAX,
    /** Brackets that more than one format has. */
    SHARED_SYNTAX,
    /** A table's row. */
    ROW,
    /** Almost nothing but digits. */
    DIGITS,
    /** A board or moves in any text. */
    TEXT
  }

  /**
   * A format's offer to read a text.
   *
   * @param firstLine where its reader begins, as an index into the preview; lines above are skipped
   * @param reader makes the reader, once the text has been moved to that line
   */
  public record Claim(Evidence evidence, int firstLine, Function<TextInput, RecordSource> reader) {}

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
