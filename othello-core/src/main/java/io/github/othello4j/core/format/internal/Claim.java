package io.github.othello4j.core.format.internal;

import io.github.othello4j.core.format.internal.text.TextInput;
import java.io.IOException;

/**
 * A format's offer to read a text.
 *
 * @param evidence what it saw
 * @param firstLine where its reader begins, as an index into the preview; lines above are skipped
 */
public record Claim(Evidence evidence, int firstLine, Opener opener) {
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

  /** Makes the reader, once the text has been moved to its first line. */
  @FunctionalInterface
  public interface Opener {
    RecordSource open(TextInput in) throws IOException;
  }
}
