package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.SplitMix;

/** Where the games that measure an evaluator begin, on a board of which nothing else is known. */
public final class AnyStart {
  /** Enough that some discs lie side by side, even on a board of thin lines. */
  private static final double SCATTERED_SHARE = 0.4;

  private AnyStart() {}

  /** The usual start, or scattered discs if no starting block fits. The game may be over. */
  public static Position on(BoardShape shape, SplitMix random) {
    try {
      return Position.initial(shape);
    } catch (IllegalArgumentException noBlockFits) {
      return Position.of(
          (column, row) -> {
            double draw = random.nextDouble() / SCATTERED_SHARE;
            return draw >= 1 ? null : draw < 0.5 ? Side.BLACK : Side.WHITE;
          },
          Side.BLACK,
          shape);
    }
  }
}
