package io.github.othello4j.cli.input;

import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.util.Optional;

/** The records of one file in one format. */
interface RecordReader {
  /**
   * Returns the next record, or nothing at the end. A damaged one throws {@link
   * IllegalArgumentException}, and the next call goes on after it.
   */
  Optional<GameRecord> read() throws IOException;

  /** Returns a reader whose only record is a damaged one. */
  static RecordReader failingOnce(IllegalArgumentException fault) {
    return new RecordReader() {
      private boolean thrown;

      @Override
      public Optional<GameRecord> read() {
        if (thrown) {
          return Optional.empty();
        }
        thrown = true;
        throw fault;
      }
    };
  }
}
