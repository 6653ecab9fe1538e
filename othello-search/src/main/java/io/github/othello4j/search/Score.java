package io.github.othello4j.search;

import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A final disc margin for the side to move, and how sure it is. Immutable. Scores are ordered from
 * worst to best: proven losses, then estimates and draws, then proven wins.
 */
public final class Score implements Comparable<Score> {
  /** A lead of this many discs counts as a 73% chance. */
  private static final double LOGISTIC_DISCS = 6;

  /** How sure a score is. The set is closed: no release will add a kind. */
  public enum Kind {
    /** The evaluator's opinion. */
    ESTIMATE,
    /** A proven win, by at least this margin. */
    LOWER_BOUND,
    /** A proven loss, with at most this margin. */
    UPPER_BOUND,
    /** The result of perfect play by both sides. */
    EXACT
  }

  private final int value;
  private final boolean exact;

  Score(PvLine line) {
    this.value = line.value();
    this.exact = line.exact();
  }

  /**
   * {@return the chance of winning, from 0 to 1, that goes with an estimate} It is {@code 1 / (1 +
   * exp(-discs / 6))}, and a draw counts as half a win. Monte Carlo tree search uses it too.
   *
   * @param discs an estimated margin
   */
  public static double winChance(double discs) {
    return 1 / (1 + StrictMath.exp(-discs / LOGISTIC_DISCS));
  }

  /** {@return 1, 0.5 or 0 for a proven win, draw or loss, else {@link #winChance(double)}} */
  public double winChance() {
    return kind() == Kind.ESTIMATE ? winChance(discs()) : (Integer.signum(value) + 1) / 2.0;
  }

  /** {@return the margin in discs; a whole number unless it is an estimate} */
  public double discs() {
    return ValueScale.toDiscs(value);
  }

  /** {@return how sure the margin is} */
  public Kind kind() {
    if (exact) {
      return Kind.EXACT;
    }
    if (!ValueScale.isDecided(value)) {
      return Kind.ESTIMATE;
    }
    return value > 0 ? Kind.LOWER_BOUND : Kind.UPPER_BOUND;
  }

  /** {@return whether the margin is the result of perfect play} */
  public boolean isExact() {
    return exact;
  }

  @Override
  public int compareTo(Score other) {
    return value != other.value
        ? Integer.compare(value, other.value)
        : Boolean.compare(exact, other.exact);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Score that && value == that.value && exact == that.exact;
  }

  @Override
  public int hashCode() {
    return 2 * value + (exact ? 1 : 0);
  }

  /** {@return {@code +2.35} for an estimate, {@code +4} if exact, {@code >=+2} or {@code <=-2}} */
  @Override
  public String toString() {
    String format =
        switch (kind()) {
          case ESTIMATE -> "%+.2f";
          case LOWER_BOUND -> ">=%+.0f";
          case UPPER_BOUND -> "<=%+.0f";
          case EXACT -> "%+.0f";
        };
    return String.format(Locale.ROOT, format, discs());
  }
}
