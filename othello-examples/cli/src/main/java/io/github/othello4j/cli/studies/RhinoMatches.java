package io.github.othello4j.cli.studies;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.othello4j.cli.player.OpenPlayer;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The value network study's matches against GRhino: {@code games} gives the count for each level.
 */
record RhinoMatches(
    Study study, Optional<Path> program, Map<RhinoLevel, Integer> games, int randomGames) {
  private record MatchJson(
      String opponent,
      @JsonUnwrapped StudyLimits limits,
      @JsonUnwrapped WinRate rate,
      @JsonInclude(NON_NULL) @Nullable Integer target,
      @JsonInclude(NON_NULL) @Nullable Integer published) {}

  /** What the report's network won at one ply against its own opponent, or its final target. */
  private record Published(int winPercent, boolean isTarget) {
    @Override
    public String toString() {
      return (isTarget ? "target " : "won ") + winPercent;
    }
  }

  private static final Published AGAINST_RANDOM = new Published(45, false);

  private static Published against(RhinoLevel rhino) {
    return switch (rhino) {
      case EASY -> new Published(25, false);
      case MODERATE -> new Published(50, true);
      case STRONG -> new Published(35, true);
    };
  }

  void testReported(DenseNetwork network) throws InterruptedException {
    if (games.isEmpty()) {
      return;
    }
    study.say("The report's network against GRhino, from random openings.");
    Openings openings =
        RandomGames.openings(Collections.max(games.values()) / 2, study.seedFor("openings"));
    try (ResultTable table = table("report", 2 * allGames())) {
      for (RhinoLevel rhino : games.keySet()) {
        for (int plies : new int[] {1, 4}) {
          play(
              table,
              FixedDepthPlayers.of(network, plies),
              StudyLimits.plies(plies),
              rhino,
              openings);
        }
      }
    }
  }

  void testBundled() throws InterruptedException {
    study.say("The bundled network at its opponent's depth, from balanced openings.");
    Engine engine = Engine.builder().evaluator(Evaluators.load("neural")).build();
    try (ResultTable table = table("bundled", randomGames + allGames())) {
      StudyLimits onePly = StudyLimits.plies(1);
      Match.Builder match = match(table, randomGames, Openings.balanced());
      WinRate rate = WinRate.of(match, Players.of(engine, onePly.limits()), Players.random());
      report(table, "random", onePly, rate, AGAINST_RANDOM);
      for (RhinoLevel rhino : games.keySet()) {
        play(
            table,
            Players.of(engine, rhino.searchLimits().limits()),
            rhino.searchLimits(),
            rhino,
            Openings.balanced());
      }
    }
  }

  private int allGames() {
    return games.values().stream().mapToInt(Integer::intValue).sum();
  }

  private ResultTable table(String name, int steps) {
    return study.table(name, steps, "Opponent", "Search", "Won, drawn, lost", "Wins", "The report");
  }

  private Match.Builder match(ResultTable table, int count, Openings openings) {
    return study
        .match(count, "gauntlet")
        .openings(openings)
        .onGame(game -> table.progress().step());
  }

  private void play(
      ResultTable table,
      Player player,
      StudyLimits searchLimits,
      RhinoLevel rhino,
      Openings openings)
      throws InterruptedException {
    Match.Builder match = match(table, Objects.requireNonNull(games.get(rhino)), openings);
    try (OpenPlayer opponent = rhino.open(program.orElseThrow())) {
      WinRate rate = WinRate.of(match, player, opponent.player());
      report(table, rhino.label(), searchLimits, rate, against(rhino));
    }
  }

  private static void report(
      ResultTable table,
      String opponent,
      StudyLimits searchLimits,
      WinRate rate,
      Published published) {
    table.emit(
        published.isTarget()
            ? new MatchJson(opponent, searchLimits, rate, published.winPercent(), null)
            : new MatchJson(opponent, searchLimits, rate, null, published.winPercent()));
    table.row(
        List.of(
            opponent,
            searchLimits,
            rate.wins() + ", " + rate.draws() + ", " + rate.losses(),
            rate,
            published));
  }
}
