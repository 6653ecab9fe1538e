package io.github.othello4j.search.human;

/**
 * What a player's moves say of their rating, with a 95% interval. Immutable.
 *
 * <pre>{@code
 * RatingEstimate estimate = model.rate(engine, game, side).and(earlier);
 * String text = estimate.isKnown() ? "about " + estimate.rating() : "too few moves";
 * }</pre>
 *
 * <p>All three numbers lie within the model's range, so a player beyond it is rated near its end.
 */
public final class RatingEstimate {
  /** The fewest choices that give a rating. With fewer the interval is most of the range. */
  public static final int MIN_MOVES = 10;

  private static final double TAIL = 0.025;

  private final ModelFile model;
  private final Likelihood likelihood;

  RatingEstimate(ModelFile model, Likelihood likelihood) {
    this.model = model;
    this.likelihood = likelihood;
  }

  /**
   * {@return the estimate from these moves and the same player's in other games}
   *
   * @param other one from the same {@link HumanModel} object
   * @throws IllegalArgumentException if it is from another
   */
  @SuppressWarnings("ReferenceEquality")
  public RatingEstimate and(RatingEstimate other) {
    if (other.model != model) {
      throw new IllegalArgumentException("the two estimates are from different models");
    }
    return new RatingEstimate(model, likelihood.and(other.likelihood));
  }

  /** {@return how many moves were judged: those where the player had a choice} */
  public int moves() {
    return likelihood.moves;
  }

  /** {@return whether there were {@link #MIN_MOVES}, and so there is a rating} */
  public boolean isKnown() {
    return moves() >= MIN_MOVES;
  }

  /**
   * {@return the rating, which the true one is as likely to be above as below}
   *
   * @throws IllegalStateException unless it {@link #isKnown()}
   */
  public int rating() {
    return quantile(0.5);
  }

  /**
   * {@return the lower end of the 95% interval}
   *
   * @throws IllegalStateException unless it {@link #isKnown()}
   */
  public int low() {
    return quantile(TAIL);
  }

  /**
   * {@return the upper end of the 95% interval}
   *
   * @throws IllegalStateException unless it {@link #isKnown()}
   */
  public int high() {
    return quantile(1 - TAIL);
  }

  private int quantile(double share) {
    if (!isKnown()) {
      throw new IllegalStateException(toString());
    }
    return model.scale().rating(likelihood.quantile(share, model.tempering()));
  }

  /**
   * {@return the rating and its interval, or why there is none, for people; the form may change}
   */
  @Override
  public String toString() {
    return isKnown()
        ? rating() + " (" + low() + " to " + high() + ")"
        : "too few moves to judge: " + moves() + " with a choice, and " + MIN_MOVES + " are needed";
  }
}
