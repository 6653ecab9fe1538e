package io.github.othello4j.core.internal;

/** Branch-free move generation in plain Java: the reference for {@link VectorMoves}. */
public final class PlainMoves {
  /** Columns b to g. Only discs here can be flipped sideways, so runs of them cannot wrap. */
  static final long INNER_COLUMNS = 0x7e7e7e7e7e7e7e7eL;

  private PlainMoves() {}

  /**
   * {@return the mover's legal squares on an 8×8 board}
   *
   * @param mover the discs of the side to move
   * @param opponent the other side's discs
   */
  public static long moves(long mover, long opponent) {
    long inner = opponent & INNER_COLUMNS;
    // Towards higher bits in a row, a carry ripples through the whole run at once.
    long ends = (inner + (inner & mover << 1)) | pastRunsDown(mover, inner, 1);
    ends |= pastRunsUp(mover, opponent, 8) | pastRunsDown(mover, opponent, 8);
    ends |= pastRunsUp(mover, inner, 7) | pastRunsDown(mover, inner, 7);
    ends |= pastRunsUp(mover, inner, 9) | pastRunsDown(mover, inner, 9);
    return ends & ~(mover | opponent);
  }

  /** Squares one step past a run of up to six flippable discs that starts beside the mover. */
  private static long pastRunsUp(long mover, long flippable, int step) {
    long pairs = flippable & flippable << step;
    long run = flippable & mover << step;
    run |= flippable & run << step;
    run |= pairs & run << (2 * step);
    run |= pairs & run << (2 * step);
    return run << step;
  }

  private static long pastRunsDown(long mover, long flippable, int step) {
    long pairs = flippable & flippable >>> step;
    long run = flippable & mover >>> step;
    run |= flippable & run >>> step;
    run |= pairs & run >>> (2 * step);
    run |= pairs & run >>> (2 * step);
    return run >>> step;
  }

  /**
   * {@return the discs that a move turns over}
   *
   * @param mover the discs of the side to move
   * @param opponent the other side's discs
   * @param square an empty square, 0 to 63
   */
  public static long flips(long mover, long opponent, int square) {
    long[] rays = Rays.MASKS;
    int at = (square & 63) << 3;
    long stops = ~opponent;
    return flipsUp(mover, stops, rays[at])
        | flipsUp(mover, stops, rays[at + 1])
        | flipsUp(mover, stops, rays[at + 2])
        | flipsUp(mover, stops, rays[at + 3])
        | flipsDown(mover, stops, rays[at + 4])
        | flipsDown(mover, stops, rays[at + 5])
        | flipsDown(mover, stops, rays[at + 6])
        | flipsDown(mover, stops, rays[at + 7]);
  }

  /** The squares of a ray below its lowest stop, if that stop is the mover's. */
  private static long flipsUp(long mover, long stops, long ray) {
    long onRay = stops & ray;
    long below = (onRay & -onRay & mover) - 1;
    return below & ray & ~(below >> 63);
  }

  /** The squares of a ray above its highest stop, if that stop is the mover's. */
  private static long flipsDown(long mover, long stops, long ray) {
    // With no stop the shift wraps to bit 63, which lies on no downward ray and flips nothing.
    long anchor = (Long.MIN_VALUE >>> Long.numberOfLeadingZeros(stops & ray)) & mover;
    return (-anchor << 1) & ray;
  }
}
