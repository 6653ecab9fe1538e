package io.github.othello4j.search.match;

/**
 * A sequential probability ratio test: is the first player of a match {@code elo0} ahead (H0), or
 * {@code elo1} (H1)? A match with one plays until its games decide. Immutable.
 *
 * <pre>{@code
 * MatchResult result = Match.builder().sprt(Sprt.of(0, 20)).build().play(changed, original);
 * boolean better = result.sprt().orElseThrow().decision() == SprtResult.Decision.H1;
 * }</pre>
 *
 * <p>A pair of games is one sample, with five possible scores (the pentanomial model). Elo is as in
 * {@link MatchResult#elo()}.
 */
public final class Sprt {
  private static final double DEFAULT_ERROR_RATE = 0.05;

  /** A score of 99.7%. Far beyond it, the two hypotheses round to the same score. */
  private static final int MAX_ELO = 1000;

  private final double elo0;
  private final double elo1;
  private final double alpha;
  private final double beta;

  private Sprt(double elo0, double elo1, double alpha, double beta) {
    this.elo0 = elo0;
    this.elo1 = elo1;
    this.alpha = alpha;
    this.beta = beta;
  }

  /**
   * {@return a test whose two error rates are 5%} Halving the gap takes four times the games.
   *
   * @param elo0 the first player's lead under H0, such as 0
   * @param elo1 its lead under H1, such as 20
   * @throws IllegalArgumentException unless -1000 ≤ elo0 &lt; elo1 ≤ 1000
   */
  public static Sprt of(double elo0, double elo1) {
    if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
      throw new IllegalArgumentException(
          "elo0 must be below elo1, and both from -1000 to 1000, not " + elo0 + " and " + elo1);
    }
    return new Sprt(elo0, elo1, DEFAULT_ERROR_RATE, DEFAULT_ERROR_RATE);
  }

  /**
   * {@return this test with other error rates}
   *
   * @param alpha the chance of accepting H1 when H0 is true
   * @param beta the chance of accepting H0 when H1 is true
   * @throws IllegalArgumentException unless both are above 0 and below 0.5
   */
  public Sprt withErrorRates(double alpha, double beta) {
    if (!(alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5)) {
      throw new IllegalArgumentException(
          "error rates must be above 0 and below 0.5, not " + alpha + " and " + beta);
    }
    return new Sprt(elo0, elo1, alpha, beta);
  }

  /** {@return the first player's lead under H0} */
  public double elo0() {
    return elo0;
  }

  /** {@return the first player's lead under H1} */
  public double elo1() {
    return elo1;
  }

  /** {@return the log-likelihood ratio at or below which H0 is accepted} */
  public double lowerBound() {
    return StrictMath.log(beta / (1 - alpha));
  }

  /** {@return the log-likelihood ratio at or above which H1 is accepted} */
  public double upperBound() {
    return StrictMath.log((1 - beta) / alpha);
  }

  /** The same test, seen from the second player. */
  Sprt reversed() {
    return new Sprt(0 - elo1, 0 - elo0, beta, alpha);
  }

  /**
   * The state of the test after some pairs.
   *
   * @param distinctPairs how many of them repeat no other; only that share counts as evidence
   */
  SprtResult after(Pentanomial pairs, int distinctPairs) {
    double ratio =
        pairs.logLikelihood(ScoreInterval.score(elo1))
            - pairs.logLikelihood(ScoreInterval.score(elo0));
    return new SprtResult(this, distinctPairs == 0 ? 0 : ratio * distinctPairs / pairs.total());
  }
}
