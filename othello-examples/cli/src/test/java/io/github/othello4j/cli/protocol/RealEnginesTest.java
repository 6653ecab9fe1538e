package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.Main;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class RealEnginesTest {
  private static final Path RHINO = Path.of("/usr/games/gtp-rhino");

  @Test
  void gtpRhinoPlaysWholeGamesAgainstOurGtpEngine(@TempDir Path folder) throws IOException {
    assumeTrue(Files.isExecutable(RHINO), RHINO + " is missing: install the grhino package");
    Path openings = folder.resolve("openings.txt");
    String blackMustPass = "d3c3b3b2f5d6d7a3a1c1";
    Files.write(openings, List.of(blackMustPass, "f5d6", "c4c3", "e6f4", "d3c5"));
    Path saved = folder.resolve("games.ggf");
    CommandRun run =
        CommandRun.of(
            "match",
            "gtp:" + MockEngine.command(Main.class) + " gtp --depth 2 --exact 6,name=us",
            "gtp:" + RHINO + " -b 0 -r 0 -m 2 -e 6 -w 6,name=rhino",
            "--games=10",
            "--clock=1h",
            "--openings",
            openings,
            "--record",
            saved);
    assertThat(run.exitCode()).as(run.err()).isZero();
    List<Game> games = GameReader.readAll(saved).stream().map(GameRecord::game).toList();
    assertThat(games).hasSize(10).allMatch(game -> game.position().isOver());
    assertThat(games).anyMatch(game -> game.moves().contains(Move.PASS));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gtp", "nboard"})
  void ourEnginePlaysTheSameGamesThroughAProtocolAsWithout(String protocol) {
    String outside =
        "%s:%s %s --evaluator heuristic --depth 2 --exact 6"
            .formatted(protocol, MockEngine.command(Main.class), protocol);
    assertThat(games(outside)).hasSize(6).isEqualTo(games("heuristic,depth=2,exact=6"));
  }

  private static List<String> games(String player) {
    CommandRun run = CommandRun.of("match", player, "worst", "--games=6", "--each-game", "--json");
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run.json().stream()
        .filter(line -> line.has("game"))
        .map(line -> line.get("transcript").asText())
        .toList();
  }
}
