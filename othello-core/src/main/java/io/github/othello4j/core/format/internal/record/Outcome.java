package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended: Black's margin and so the winner, only the winner, or neither.
 *
 * @param discs how many discs the score was counted from
 */
public record Outcome(@Nullable Integer margin, @Nullable Side winner, int discs) {
  public static final Outcome UNKNOWN = new Outcome(null, null, 64);

  public static Outcome ofMargin(int margin) {
    return counted(checked(margin), 64);
  }

  static Outcome counted(int margin, int discs) {
    return new Outcome(margin, margin == 0 ? null : margin > 0 ? Side.BLACK : Side.WHITE, discs);
  }

  public static Outcome wonBy(Side winner) {
    return new Outcome(null, winner, 64);
  }

  /** Black wins above zero, and White below. */
  public static Outcome wonBySign(int sign) {
    return sign == 0 ? UNKNOWN : wonBy(sign > 0 ? Side.BLACK : Side.WHITE);
  }

  public static int checked(int margin) {
    if (margin < -64 || margin > 64) {
      throw new IllegalArgumentException("a margin is -64 to 64 discs, not " + margin);
    }
    return margin;
  }

  public boolean isKnown() {
    return margin != null || winner != null;
  }

  /**
   * A finished board supplies a missing margin, unless the record gives it to the other side. It
   * also adds its empty squares to a score that only counts its discs.
   */
  Outcome completedBy(Position last) {
    boolean open =
        margin == null
            || (margin == last.margin(Side.BLACK, Scoring.DISC_COUNT)
                && discs == last.moverCount() + last.opponentCount());
    if (!open || !last.isOver()) {
      return this;
    }
    Outcome board = ofMargin(last.margin(Side.BLACK));
    return winner == null || winner == board.winner ? board : this;
  }

  /** Whether no way of counting a finished board gives this. A forfeit is scored 64-0. */
  public boolean contradicts(Position last) {
    if (!isKnown() || !last.isOver()) {
      return false;
    }
    int counted = last.margin(Side.BLACK);
    if (margin == null) {
      return winner != ofMargin(counted).winner;
    }
    return margin != counted
        && margin != last.margin(Side.BLACK, Scoring.DISC_COUNT)
        && Math.abs(margin) != 64;
  }

  /** Whether two are the same result, however they were written. */
  public boolean agreesWith(Outcome other) {
    return Objects.equals(margin, other.margin) && winner == other.winner;
  }

  @Override
  public String toString() {
    if (winner == null) {
      return margin == null ? "no result" : "draw";
    }
    return winner + " wins" + (margin == null ? "" : " by " + Math.abs(margin));
  }
}
