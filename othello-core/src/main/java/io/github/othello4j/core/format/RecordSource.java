package io.github.othello4j.core.format;

import io.github.othello4j.core.Side;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records of one file in one format. */
interface RecordSource {
  GameFormat format();

  /**
   * Returns the next record, or null at the end. A damaged one throws {@link
   * IllegalArgumentException}, and the next call goes on after it.
   */
  @Nullable GameRecord next() throws IOException;

  /** Supplies the side to move to a format that has none. */
  default void assumeSideToMove(Side side) {}
}
