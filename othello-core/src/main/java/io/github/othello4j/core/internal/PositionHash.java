package io.github.othello4j.core.internal;

/**
 * The hash of a position's discs for every table. Node counts depend on it, since it decides which
 * entries collide.
 */
public final class PositionHash {
  private PositionHash() {}

  /** Returns 32 well-mixed bits. */
  public static int of(long mover, long opponent) {
    long hash = mover * 0x9e3779b97f4a7c15L + Long.rotateLeft(opponent * 0xc2b2ae3d27d4eb4fL, 31);
    return (int) (((hash ^ (hash >>> 32)) * 0xd6e8feb86659fd93L) >>> 32);
  }

  /** Spreads positions evenly over 0 to {@code slots - 1}. */
  public static int slot(long mover, long opponent, int slots) {
    return (int) (((of(mover, opponent) & 0xffffffffL) * slots) >>> 32);
  }
}
