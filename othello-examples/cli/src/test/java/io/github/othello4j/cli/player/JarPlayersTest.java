package io.github.othello4j.cli.player;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Move;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.PlayerProvider;
import io.github.othello4j.search.match.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole players and evaluators' parameters, as a match's arguments. */
class JarPlayersTest {
  @TempDir Path folder;

  public static final class Cheat implements PlayerProvider {
    @Override
    public String name() {
      return "cheat";
    }

    @Override
    public Player create() {
      return (position, random) -> Move.parse("a1");
    }
  }

  public static final class Fair implements PlayerProvider {
    @Override
    public String name() {
      return "fair";
    }

    @Override
    public Player create() {
      System.out.println("thinking aloud");
      return Players.cornerBest();
    }
  }

  private Path classes(Class<?>... providers) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.write(
        services.resolve(PlayerProvider.class.getName()),
        Stream.of(providers).map(Class::getName).toList());
    return folder;
  }

  private static CommandRun match(Object... args) {
    return CommandRun.of(
        Stream.concat(
                Stream.of("match", "--games=2", "--openings=start", "--json"), Stream.of(args))
            .toArray());
  }

  @Test
  void aGuestThatCheatsLosesOnRecordAndTheMatchEndsWell() throws IOException {
    Path record = folder.resolve("games.ggf");
    CommandRun run = match(classes(Cheat.class), "worst", "--each-game", "--record", record);
    List<JsonNode> lines = run.json();
    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).contains("Game 2 is forfeited", "illegal move a1");
    assertThat(lines.get(0).get("forfeit").asText()).contains("cheat");
    assertThat(lines.get(2).get("losses").asInt()).isEqualTo(2);
    assertThat(Files.readString(record)).containsSubsequence("RE[-", "RE[+");
  }

  @Test
  void oneOfSeveralIsChosenByName() throws IOException {
    Path both = classes(Cheat.class, Fair.class);
    assertThat(match(both, "worst").err()).contains("player=", "[cheat, fair]");
    assertThat(match(both + ",player=fair,depth=3", "worst").err()).contains("no option 'depth'");
    CommandRun run = match(both + ",player=Fair", "cheat", "--evaluator-path", both);
    assertThat(run.json().get(0).get("wins").asInt()).isEqualTo(2);
  }

  @Test
  void whatAGuestPrintsStaysOutOfTheJson() throws IOException {
    CommandRun run = match(classes(Fair.class), "worst");
    assertThat(run.json()).hasSize(1);
    assertThat(run.err()).contains("thinking aloud");
  }

  private static String games(String spec) {
    return match(spec + ",depth=1,name=it", "worst", "--each-game").json().get(0).toString();
  }

  @Test
  void parametersComeFromAFileAndThenFromOptions() throws IOException {
    Path file = Files.writeString(folder.resolve("set.txt"), "mobility.early=-50\nstable.late=9");
    assertThat(games("heuristic,stable.late=-9,parameters=" + file))
        .isEqualTo(games("heuristic,Mobility.Early=-50,stable.late=-9"))
        .isNotEqualTo(games("heuristic"));
    assertThat(match("heuristic,corner=3", "worst").err()).contains("depth", "corner.early");
    assertThat(match("heuristic,corner.late=1e9", "worst").err()).contains("-100 to 100");
    assertThat(match("depth=1,parameters=" + file, "worst").err()).contains("no option");
  }
}
