package io.github.othello4j.search.match;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
  private final @Nullable Sprt sprt;

  MatchResult(String firstName, String secondName, MatchStatistics.Sums sums, @Nullable Sprt sprt) {
    this.firstName = firstName;
    this.secondName = secondName;
    this.sums = sums;
    this.sprt = sprt;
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

  /** {@return how many pairs of games gave the first player 0, ½, 1, 1½ and 2 points} */
  public List<Integer> pairCounts() {
    return sums.pairs.counts();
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

  /**
   * {@return where the match's sequential test stands, if it has one} Go by that rather than by
   * {@link #isConclusive()}: the intervals assume a number of games that was fixed beforehand.
   */
  public Optional<SprtResult> sprt() {
    return Optional.ofNullable(sprt).map(test -> test.after(sums.pairs, sums.distinctPairs));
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
    return new MatchResult(
        secondName, firstName, sums.reversed(), sprt == null ? null : sprt.reversed());
  }

  private ScoreInterval interval() {
    return ScoreInterval.overPairs(pointShare(), sums.pairs.meanSquare(), sums.distinctPairs);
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
        sprt().map(test -> ", " + test).orElse(isConclusive() ? "" : ", inconclusive"));
  }
}
