package io.github.othello4j.core.format.internal;

import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;

/** Writes the records of one format as text. */
@FunctionalInterface
public interface RecordWriter {
  /** Returns one record, without a line end after it, or throws {@link FormatFault#cannotHold}. */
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
