package io.github.othello4j.cli.studies;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Player;

/** The share of games won, which is what the studies report: a draw is not half a win. */
@JsonPropertyOrder({
  "games",
  "wins",
  "draws",
  "losses",
  "winPercent",
  "winPercentLow",
  "winPercentHigh"
})
record WinRate(int wins, int draws, int losses) {
  private static final double Z = 1.96;

  /** Plays a whole match. An interrupted one throws. */
  static WinRate of(Match.Builder match, Player player, Player opponent)
      throws InterruptedException {
    MatchResult result = match.build().play(player, opponent);
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return new WinRate(result.wins(), result.draws(), result.losses());
  }

  @JsonProperty
  int games() {
    return wins + draws + losses;
  }

  double share() {
    return (double) wins / games();
  }

  @JsonProperty
  double winPercent() {
    return rounded(share());
  }

  @JsonProperty
  double winPercentLow() {
    return rounded(bound(-1));
  }

  @JsonProperty
  double winPercentHigh() {
    return rounded(bound(1));
  }

  /** A share from 0 to 1 in per cent, to two places. */
  static double rounded(double share) {
    return Math.rint(10_000 * share) / 100;
  }

  /** An end of Wilson's 95% interval. */
  private double bound(int side) {
    double centre = wins + Z * Z / 2;
    double spread = Z * Math.sqrt(wins * (1 - share()) + Z * Z / 4);
    return Math.max(0, (centre + side * spread) / (games() + Z * Z));
  }

  /** Such as {@code 61.6 (61.1-62.1)}. */
  @Override
  public String toString() {
    return ResultTable.percent(share())
        + " ("
        + ResultTable.percent(bound(-1))
        + "-"
        + ResultTable.percent(bound(1))
        + ")";
  }
}
