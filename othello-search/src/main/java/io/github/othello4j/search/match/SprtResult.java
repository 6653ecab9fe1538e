package io.github.othello4j.search.match;

import java.util.Locale;

/** Where an {@link Sprt} stands after the games of a {@link MatchResult}. Immutable. */
public final class SprtResult {
  /** What the test has concluded. */
  public enum Decision {
    /** H0 is accepted: the first player's lead is less than {@link Sprt#elo1()}. */
    H0,
    /** H1 is accepted: the first player's lead is more than {@link Sprt#elo0()}. */
    H1,
    /** The games so far do not decide. */
    UNDECIDED
  }

  private final Sprt test;
  private final double logLikelihoodRatio;

  SprtResult(Sprt test, double logLikelihoodRatio) {
    this.test = test;
    this.logLikelihoodRatio = logLikelihoodRatio;
  }

  /** {@return the hypotheses and the bounds} */
  public Sprt test() {
    return test;
  }

  /** {@return the natural logarithm of how much likelier the games are under H1 than under H0} */
  public double logLikelihoodRatio() {
    return logLikelihoodRatio;
  }

  /** {@return which of the test's bounds the ratio has reached, if any} */
  public Decision decision() {
    if (logLikelihoodRatio >= test.upperBound()) {
      return Decision.H1;
    }
    return logLikelihoodRatio <= test.lowerBound() ? Decision.H0 : Decision.UNDECIDED;
  }

  /** {@return a line for people; the form may change} */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "SPRT of %s against %s Elo: %s, LLR %.2f (%.2f to %.2f)",
        test.elo0(),
        test.elo1(),
        decision() == Decision.UNDECIDED ? "undecided" : decision() + " accepted",
        logLikelihoodRatio,
        test.lowerBound(),
        test.upperBound());
  }
}
