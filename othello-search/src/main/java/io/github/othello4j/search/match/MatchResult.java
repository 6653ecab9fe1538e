package io.github.othello4j.search.match;

import java.util.Locale;

/**
 * How the first player of a match did against the second. Immutable.
 *
 * <p>It counts the openings that were played with both colours. The intervals treat such a pair as
 * one sample, and a pair that repeats another move for move does not narrow them.
 */
public final class MatchResult {
  private final String firstName;
  private final String secondName;
  private final MatchStatistics.Sums sums;

  MatchResult(String firstName, String secondName, MatchStatistics.Sums sums) {
    this.firstName = firstName;
    this.secondName = secondName;
    this.sums = sums;
  }

  /** {@return the name of the player that the figures are for} */
  public String firstName() {
    return firstName;
  }

  /** {@return the name of its opponent} */
  public String secondName() {
    return secondName;
  }

  /** {@return how many games are counted; fewer than were asked for after a cancellation} */
  public int games() {
    return sums.wins + sums.draws + sums.losses;
  }

  /** {@return how many games the first player won} */
  public int wins() {
    return sums.wins;
  }

  /** {@return how many games were drawn} */
  public int draws() {
    return sums.draws;
  }

  /** {@return how many games the first player lost} */
  public int losses() {
    return sums.losses;
  }

  /** {@return how many of the games differ in their start or their moves} */
  public int distinctGames() {
    return sums.distinctGames;
  }

  /** {@return the first player's mean {@linkplain MatchGame#margin margin}; 0 without games} */
  public double meanMargin() {
    return games() == 0 ? 0 : (double) sums.margins / games();
  }

  /** {@return the first player's share of the points, a draw being half; 0.5 without games} */
  public double pointShare() {
    return games() == 0 ? 0.5 : (sums.wins + sums.draws / 2.0) / games();
  }

  /** {@return the low end of the share's 95% interval} */
  public double pointShareLow() {
    return interval().low();
  }

  /** {@return the high end of the share's 95% interval} */
  public double pointShareHigh() {
    return interval().high();
  }

  /** {@return the first player's lead in Elo points; infinite if one player won every game} */
  public double elo() {
    return ScoreInterval.elo(pointShare());
  }

  /** {@return the low end of the 95% interval in Elo points, which may be infinite} */
  public double eloLow() {
    return ScoreInterval.elo(pointShareLow());
  }

  /** {@return the high end of the 95% interval in Elo points, which may be infinite} */
  public double eloHigh() {
    return ScoreInterval.elo(pointShareHigh());
  }

  /** {@return whether the 95% interval rules out that the players are equally strong} */
  public boolean isConclusive() {
    return pointShareLow() > 0.5 || pointShareHigh() < 0.5;
  }

  /** {@return how long the first player thought} */
  public PlayerTimes firstTimes() {
    return sums.firstTimes;
  }

  /** {@return how long the second player thought} */
  public PlayerTimes secondTimes() {
    return sums.secondTimes;
  }

  MatchResult reversed() {
    return new MatchResult(secondName, firstName, sums.reversed());
  }

  private ScoreInterval interval() {
    double meanSquare = games() == 0 ? 0 : sums.squaredPairScores * 2 / games();
    return ScoreInterval.overPairs(pointShare(), meanSquare, sums.distinctPairs);
  }

  /** {@return a line for people, which says "inconclusive" if it is; the form may change} */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%s against %s: +%d =%d -%d, %.1f%% (%.1f to %.1f), Elo %+.0f (%+.0f to %+.0f)%s",
        firstName,
        secondName,
        wins(),
        draws(),
        losses(),
        100 * pointShare(),
        100 * pointShareLow(),
        100 * pointShareHigh(),
        elo(),
        eloLow(),
        eloHigh(),
        isConclusive() ? "" : ", inconclusive");
  }
}
