package io.github.othello4j.search.match;

import java.time.Duration;

/** How long one player of a match thought, by the wall clock. Immutable. */
public final class PlayerTimes {
  static final PlayerTimes NONE = new PlayerTimes(0, 0, 0, 0);

  private final long moves;
  private final long totalNanos;
  private final long longestNanos;
  private final int lossesOnTime;

  private PlayerTimes(long moves, long totalNanos, long longestNanos, int lossesOnTime) {
    this.moves = moves;
    this.totalNanos = totalNanos;
    this.longestNanos = longestNanos;
    this.lossesOnTime = lossesOnTime;
  }

  PlayerTimes plusMove(long nanos, boolean late) {
    return plus(new PlayerTimes(1, nanos, nanos, late ? 1 : 0));
  }

  PlayerTimes plus(PlayerTimes other) {
    return new PlayerTimes(
        moves + other.moves,
        totalNanos + other.totalNanos,
        Math.max(longestNanos, other.longestNanos),
        lossesOnTime + other.lossesOnTime);
  }

  /** {@return how many moves it chose; openings and passes are not among them} */
  public long moveCount() {
    return moves;
  }

  /** {@return the time for all its moves} */
  public Duration total() {
    return Duration.ofNanos(totalNanos);
  }

  /** {@return the mean time for a move; zero if it made none} */
  public Duration perMove() {
    return Duration.ofNanos(moves == 0 ? 0 : totalNanos / moves);
  }

  /** {@return the time for its slowest move} */
  public Duration longest() {
    return Duration.ofNanos(longestNanos);
  }

  /** {@return how many games it lost because its clock ran out} */
  public int lossesOnTime() {
    return lossesOnTime;
  }
}
