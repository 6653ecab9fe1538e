package io.github.othello4j.cli.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.match.MatchGame;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.PlayerTimes;
import io.github.othello4j.search.match.SprtResult;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The lines of {@code match --json}. */
final class MatchJson {
  private MatchJson() {}

  record GameLine(
      long game,
      String black,
      String white,
      int blackMargin,
      boolean lostOnTime,
      @Nullable String forfeit,
      Game transcript) {
    static GameLine of(MatchGame game) {
      return new GameLine(
          game.number(),
          game.player(Side.BLACK),
          game.player(Side.WHITE),
          game.margin(Side.BLACK),
          game.isLostOnTime(),
          game.forfeit().orElse(null),
          game.game());
    }
  }

  record ResultLine(
      Times first,
      Times second,
      long games,
      long distinctGames,
      long wins,
      long draws,
      long losses,
      double meanMargin,
      double pointShare,
      double pointShareLow,
      double pointShareHigh,
      double elo,
      double eloLow,
      double eloHigh,
      boolean conclusive,
      List<Integer> pairCounts,
      @Nullable SprtState sprt) {
    static ResultLine of(MatchResult result) {
      return new ResultLine(
          Times.of(result.firstName(), result.firstTimes()),
          Times.of(result.secondName(), result.secondTimes()),
          result.games(),
          result.distinctGames(),
          result.wins(),
          result.draws(),
          result.losses(),
          result.meanMargin(),
          result.pointShare(),
          result.pointShareLow(),
          result.pointShareHigh(),
          result.elo(),
          result.eloLow(),
          result.eloHigh(),
          result.isConclusive(),
          result.pairCounts(),
          result.sprt().map(SprtState::of).orElse(null));
    }
  }

  record SprtState(
      double elo0, double elo1, double llr, double lowerBound, double upperBound, String decision) {
    static SprtState of(SprtResult result) {
      return new SprtState(
          result.test().elo0(),
          result.test().elo1(),
          result.logLikelihoodRatio(),
          result.test().lowerBound(),
          result.test().upperBound(),
          result.decision().name().toLowerCase(Locale.ROOT));
    }
  }

  record Times(
      String name,
      long moveCount,
      Duration seconds,
      Duration secondsPerMove,
      Duration longestSeconds,
      long lossesOnTime) {
    static Times of(String name, PlayerTimes times) {
      return new Times(
          name,
          times.moveCount(),
          times.total(),
          times.perMove(),
          times.longest(),
          times.lossesOnTime());
    }
  }
}
