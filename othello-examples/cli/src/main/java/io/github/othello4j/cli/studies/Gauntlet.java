package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.match.OpenPlayer;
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

/** The value network study's matches against GRhino: so many {@code games} at each setting. */
record Gauntlet(Study study, Optional<Path> program, Map<Rhino, Integer> games) {
  private static final int RANDOM_GAMES = 400;

  /** What the report's network won at one ply against its own opponent, or its final target. */
  private record Published(int winPercent, boolean isTarget) {
    @Override
    public String toString() {
      return (isTarget ? "target " : "won ") + winPercent;
    }
  }

  private static final Published AGAINST_RANDOM = new Published(45, false);

  private static Published against(Rhino rhino) {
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
        RandomPlay.openings(Collections.max(games.values()) / 2, study.seedFor("openings"));
    try (Table table = table("report", 2 * allGames())) {
      for (Rhino rhino : games.keySet()) {
        for (int plies : new int[] {1, 4}) {
          play(table, Lookahead.of(network, plies), Effort.plies(plies), rhino, openings);
        }
      }
    }
  }

  void testBundled() throws InterruptedException {
    study.say("The bundled network at its opponent's depth, from balanced openings.");
    Engine engine = Engine.builder().evaluator(Evaluators.load("neural")).build();
    try (Table table = table("bundled", RANDOM_GAMES + allGames())) {
      Effort onePly = Effort.plies(1);
      Match.Builder match = match(table, RANDOM_GAMES, Openings.balanced());
      WinRate rate = WinRate.of(match, Players.of(engine, onePly.limits()), Players.random());
      report(table, "random", onePly, rate, AGAINST_RANDOM);
      for (Rhino rhino : games.keySet()) {
        play(
            table,
            Players.of(engine, rhino.effort().limits()),
            rhino.effort(),
            rhino,
            Openings.balanced());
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

  private void play(Table table, Player player, Effort effort, Rhino rhino, Openings openings)
      throws InterruptedException {
    Match.Builder match = match(table, Objects.requireNonNull(games.get(rhino)), openings);
    try (OpenPlayer opponent = rhino.open(program.orElseThrow())) {
      WinRate rate = WinRate.of(match, player, opponent.player());
      report(table, rhino.label(), effort, rate, against(rhino));
    }
  }

  private static void report(
      Table table, String opponent, Effort effort, WinRate rate, Published published) {
    table.emit(
        rate.addTo(effort.addTo(table.object().put("opponent", opponent)))
            .put(published.isTarget() ? "target" : "published", published.winPercent()));
    table.row(
        List.of(
            opponent,
            effort,
            rate.wins() + ", " + rate.draws() + ", " + rate.losses(),
            rate,
            published));
  }
}
