package io.github.othello4j.core.internal;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Move generation with one line of the board in each of four lanes. Load it only when {@link
 * VectorSupport#isEnabled()}. Each method is one block, because a vector that crosses a call which
 * the JIT does not inline is boxed.
 */
public final class VectorMoves {
  private static final VectorSpecies<Long> LINES = LongVector.SPECIES_256;
  private static final LongVector STEP = lanes(1, 8, 9, 7);
  private static final LongVector TWO_STEPS = lanes(2, 16, 18, 14);
  private static final LongVector FOUR_STEPS = lanes(4, 32, 36, 28);
  private static final LongVector FLIPPABLE =
      lanes(PlainMoves.INNER_COLUMNS, -1, PlainMoves.INNER_COLUMNS, PlainMoves.INNER_COLUMNS);

  private VectorMoves() {}

  private static LongVector lanes(long... values) {
    return LongVector.fromArray(LINES, values, 0);
  }

  /**
   * {@return the same as {@link PlainMoves#moves}}
   *
   * @param mover the discs of the side to move
   * @param opponent the other side's discs
   */
  public static long moves(long mover, long opponent) {
    if (InliningBarrier.NEVER) {
      InliningBarrier.pad(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    LongVector own = LongVector.broadcast(LINES, mover);
    LongVector flippable = LongVector.broadcast(LINES, opponent).and(FLIPPABLE);
    LongVector pairsUp = flippable.and(flippable.lanewise(LSHL, STEP));
    LongVector pairsDown = pairsUp.lanewise(LSHR, STEP);
    LongVector up = flippable.and(own.lanewise(LSHL, STEP));
    LongVector down = flippable.and(own.lanewise(LSHR, STEP));
    up = up.or(flippable.and(up.lanewise(LSHL, STEP)));
    down = down.or(flippable.and(down.lanewise(LSHR, STEP)));
    // Written out, these steps alone would exhaust the inlining budget.
    for (int twice = 0; twice < 2; twice++) {
      up = up.or(pairsUp.and(up.lanewise(LSHL, TWO_STEPS)));
      down = down.or(pairsDown.and(down.lanewise(LSHR, TWO_STEPS)));
    }
    LongVector ends = up.lanewise(LSHL, STEP).or(down.lanewise(LSHR, STEP));
    return ends.reduceLanes(OR) & ~(mover | opponent);
  }

  /**
   * {@return the same as {@link PlainMoves#flips}}
   *
   * @param mover the discs of the side to move
   * @param opponent the other side's discs
   * @param square an empty square, 0 to 63
   */
  public static long flips(long mover, long opponent, int square) {
    if (InliningBarrier.NEVER) {
      InliningBarrier.pad(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    int at = (square & 63) << 3;
    LongVector own = LongVector.broadcast(LINES, mover);
    LongVector stops = LongVector.broadcast(LINES, ~opponent);

    LongVector rayUp = LongVector.fromArray(LINES, Rays.MASKS, at);
    LongVector stopsUp = stops.and(rayUp);
    LongVector anchorUp = stopsUp.and(stopsUp.neg()).and(own);
    LongVector below = anchorUp.sub(1);
    LongVector up = below.and(rayUp).and(below.lanewise(LSHR, 63).sub(1));

    // Smearing the stops downwards leaves the run of discs above the highest one.
    LongVector rayDown = LongVector.fromArray(LINES, Rays.MASKS, at + 4);
    LongVector smear = stops.and(rayDown);
    smear = smear.or(smear.lanewise(LSHR, STEP));
    smear = smear.or(smear.lanewise(LSHR, TWO_STEPS));
    smear = smear.or(smear.lanewise(LSHR, FOUR_STEPS));
    LongVector run = rayDown.and(smear.not());
    LongVector anchorDown = run.lanewise(LSHR, STEP).and(rayDown).and(own);
    LongVector down = run.and(anchorDown.neg());
    return up.or(down).reduceLanes(OR);
  }
}
