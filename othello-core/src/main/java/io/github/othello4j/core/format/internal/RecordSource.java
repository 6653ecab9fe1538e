package io.github.othello4j.core.format.internal;

import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The records of one file in one format. */
@FunctionalInterface
public interface RecordSource {
  /**
   * Returns the next record, or null at the end. A damaged one throws {@link
   * IllegalArgumentException}, and the next call goes on after it.
   */
  @Nullable RecordData next() throws IOException;

  /** Supplies the folder of name files, to a format whose names are kept apart from its games. */
  default void useNamesIn(Path folder) throws IOException {}

  /**
   * Whether this format writes a forfeit as such a result, which may then differ from the board.
   */
  default boolean mayBeForfeit(Outcome stated) {
    return false;
  }
}
