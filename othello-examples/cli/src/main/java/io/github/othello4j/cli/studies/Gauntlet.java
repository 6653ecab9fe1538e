package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.match.OpenPlayer;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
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

/** The value network study's matches against GRhino: so many {@code games} at each setting. */
record Gauntlet(Study study, Optional<Path> program, Map<Rhino, Integer> games) {
  private static final int RANDOM_GAMES = 400;

  /** What the report's network won at one ply, and its final targets, against its own opponent. */
  private static final Map<Rhino, String> PUBLISHED =
      Map.of(Rhino.EASY, "won 25", Rhino.MODERATE, "target 50", Rhino.STRONG, "target 35");

  void testReported(DenseNetwork network) throws InterruptedException {
    if (games.isEmpty()) {
      return;
    }
    study.say("The report's network against GRhino, from random openings.");
    Openings openings =
        RandomPlay.openings(Collections.max(games.values()) / 2, study.seedFor("openings"));
    try (Table table = table("report", 2 * allGames())) {
      for (Rhino rhino : games.keySet()) {
        for (int plies : new int[] {1, 4}) {
          play(table, Lookahead.of(network, plies), Limits.depth(plies), rhino, openings);
        }
      }
    }
  }

  void testBundled() throws InterruptedException {
    study.say("The bundled network at its opponent's depth, from balanced openings.");
    Engine engine = Engine.builder().evaluator(Evaluators.load("neural")).build();
    try (Table table = table("bundled", RANDOM_GAMES + allGames())) {
      Limits onePly = Limits.depth(1);
      Match.Builder match = match(table, RANDOM_GAMES, Openings.balanced());
      WinRate rate = WinRate.of(match, Players.of(engine, onePly), Players.random());
      report(table, "random", onePly, rate, "won 45");
      for (Rhino rhino : games.keySet()) {
        play(table, Players.of(engine, rhino.limits()), rhino.limits(), rhino, Openings.balanced());
      }
    }
  }

  private int allGames() {
    return games.values().stream().mapToInt(Integer::intValue).sum();
  }

  private Table table(String name, int steps) {
    return study.table(name, steps, "Opponent", "Search", "Won, drawn, lost", "Wins", "The report");
  }

  private Match.Builder match(Table table, int count, Openings openings) {
    return study
        .match(count, "gauntlet")
        .openings(openings)
        .onGame(game -> table.progress().step());
  }

  private void play(Table table, Player player, Limits limits, Rhino rhino, Openings openings)
      throws InterruptedException {
    Match.Builder match = match(table, Objects.requireNonNull(games.get(rhino)), openings);
    try (OpenPlayer opponent = rhino.open(program.orElseThrow())) {
      WinRate rate = WinRate.of(match, player, opponent.player());
      report(table, rhino.label(), limits, rate, PUBLISHED.getOrDefault(rhino, "-"));
    }
  }

  private static void report(
      Table table, String opponent, Limits limits, WinRate rate, String published) {
    table.emit(
        rate.addTo(table.object().put("opponent", opponent).put("search", limits))
            .put("published", published));
    table.row(
        List.of(
            opponent,
            limits,
            rate.wins() + ", " + rate.draws() + ", " + rate.losses(),
            rate,
            published));
  }
}
