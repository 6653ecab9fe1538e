package io.github.othello4j.core.format.internal;

import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.Warnings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to write games down: how it is recognised, read and written. */
public interface Format {
  /** Returns the name in lower case. */
  String name();

  /** Returns the usual extension of its files, without the dot. */
  default String extension() {
    return name();
  }

  /** Returns the parts of a record that it has a place for. */
  default List<Detail> details() {
    return Detail.LABELLED_GAME;
  }

  /** Returns null if the format is only read. */
  default @Nullable RecordWriter writer() {
    return null;
  }

  /** Returns a claim if a record of this format, sound or damaged, begins on the present line. */
  default @Nullable Claim claim(Preview text) {
    return null;
  }

  /** Returns the charset that a text of this format names in its first bytes, or null. */
  default @Nullable Charset declaredCharset(byte[] head, Warnings warnings) {
    return null;
  }

  /**
   * Returns the records of a binary file if its first bytes are of this format, else null.
   *
   * @param in the whole file, with the head
   * @param charset that of its names, if the user gave one
   */
  default @Nullable RecordSource openBinary(
      byte[] head, InputStream in, @Nullable Charset charset, Warnings warnings)
      throws IOException {
    return null;
  }
}
