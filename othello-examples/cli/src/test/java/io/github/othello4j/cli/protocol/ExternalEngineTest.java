package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ExternalEngineTest {
  @TempDir Path folder;

  private String mock(String protocol, String fault) {
    return "%s:%s %s \"%s\",name=mock"
        .formatted(protocol, MockEngine.command(MockEngine.class), fault, folder.resolve("log"));
  }

  private List<String> heard(String prefix) throws IOException {
    Path log = folder.resolve("log");
    return Files.exists(log)
        ? Files.readAllLines(log).stream().filter(line -> line.startsWith(prefix)).toList()
        : List.of();
  }

  /** A killed orphan that nobody has reaped yet has no command any more. */
  private void assertNoProcessIsLeft() throws Exception {
    assertThat(heard("pid ")).isNotEmpty();
    for (String line : heard("pid ")) {
      long pid = Long.parseLong(line.substring("pid ".length()));
      int waits = 0;
      while (ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent()) {
        assertThat(waits++).as("waits for process " + pid).isLessThan(200);
        Thread.sleep(50);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "gtp | die | exited with code 3 instead of answering 'genmove black'; it said 'out of cheese'",
        "nboard | parent | exited with code 3 instead of answering 'go'",
        "gtp | cheat | played the illegal move d4",
        "nboard | cheat | played the illegal move d4",
        "nboard | nonsense | answered 'z9', which is not a move",
        "gtp | refuse | refused 'play black f5': 'illegal move'",
        "gtp | hang | did not answer 'genmove black' within %.1f s",
        "nboard | babble | did not answer 'go' within %.1f s (if it is only slow, raise its timeout=); it said 'xxx"
      })
  void aFaultIsNamedAndLosesNoGameAndLeavesNoProcess(String protocol, String fault, String error)
      throws Exception {
    Path saved = folder.resolve("games.ggf");
    double seconds = error.contains("within") ? 1 : 60;

    CommandRun run = playUntilFault(mock(protocol, fault), seconds, saved);
    // The timeout also covers the start, which on a busy machine may take longer.
    while (heard("fault").isEmpty() && seconds < 60) {
      seconds *= 4;
      run = playUntilFault(mock(protocol, fault), seconds, saved);
    }
    assertThat(run.err())
        .startsWith("othello: the player 'mock' " + String.format(Locale.ROOT, error, seconds))
        .hasLineCount(1);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains("Games    2, 2 distinct");
    assertThat(GameReader.readAll(saved)).hasSize(2);
    assertNoProcessIsLeft();
  }

  private static CommandRun playUntilFault(String player, double timeout, Path saved)
      throws IOException {
    Files.deleteIfExists(saved);
    return CommandRun.of(
        "match", player + ",timeout=" + (int) timeout + "s", "random", "--record", saved);
  }

  @Test
  void aMissingProgramIsNamed() {
    CommandRun run = CommandRun.of("match", "random", "gtp:\"" + folder.resolve("absent") + "\"");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("absent", "could not be started").hasLineCount(1);
  }

  @Test
  void eachThreadKeepsOneProcessAndSendsTheDepthOnce() throws Exception {
    CommandRun run =
        CommandRun.of(
            "match",
            mock("nboard", "none"),
            "random",
            "worst",
            "--games=10",
            "--openings=start",
            "--threads=2",
            "--depth=5");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(heard("pid ")).hasSizeBetween(1, 2);
    assertThat(heard("set depth")).containsOnly("set depth 5").hasSameSizeAs(heard("pid "));
    assertThat(heard("quit")).hasSameSizeAs(heard("pid "));
    assertNoProcessIsLeft();
  }

  @ParameterizedTest
  @CsvSource({
    "--time=100ms, 14",
    "--clock=60s+1s, 21",
    "--clock=1h --time=1s, 19",
    "--clock=1h --depth=3, 3"
  })
  void anNBoardEngineGetsADepthThatFitsItsTime(String limits, int depth) throws Exception {
    List<String> args =
        new ArrayList<>(
            List.of("match", mock("nboard", "none"), "random", "--openings=start", "--games=2"));
    args.addAll(List.of(limits.split(" ", -1)));
    CommandRun run = CommandRun.of(args.toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(heard("set depth")).containsExactly("set depth " + depth);
  }

  @Test
  void startingUpIsNotThinking() throws Exception {
    CommandRun run =
        CommandRun.of(
            "match", mock("nboard", "none"), "random", "--openings=start", "--games=2", "--json");
    int warmUpSearches = 1;
    assertThat(heard("go"))
        .hasSize(run.json().get(0).at("/first/moveCount").asInt() + warmUpSearches);
  }

  @Test
  void aGtpEngineHearsTheClockButNoPass() throws Exception {
    Path openings = Files.writeString(folder.resolve("pass.txt"), "d3c3b3b2f5d6d7a3a1c1e3\n");
    CommandRun run =
        CommandRun.of(
            "match",
            mock("gtp", "none"),
            "random",
            "--games=2",
            "--clock=1h",
            "--openings",
            openings);
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(heard("play")).containsSequence("play white c1", "play white e3");
    assertThat(heard("time_")).startsWith("time_settings 3600 0 0", "time_left black 3600 0");
  }

  @Test
  void anNBoardEngineHearsTheClockWithEachMove() throws Exception {
    CommandRun.of(
        "match",
        mock("nboard", "none"),
        "random",
        "--openings=start",
        "--games=2",
        "--clock=90s+2s");
    assertThat(heard("set game").get(1)).contains("TI[1:30/0:02]");
    assertThat(heard("set game")).hasSizeGreaterThan(heard("go").size());
  }

  @Test
  void aSetUpBoardIsRefusedForGtp() throws Exception {
    Path board = folder.resolve("board.obf");
    Files.writeString(board, Game.parse("f5d6").position() + ";\n");
    CommandRun run = CommandRun.of("match", mock("gtp", "none"), "random", "--openings", board);
    assertThat(run.err()).contains("'mock' cannot begin from a set-up board");
    assertNoProcessIsLeft();
  }

  @Test
  void anInterruptEndsEnginesThatNeverAnswered() throws Exception {
    List<CommandRun> runs = new ArrayList<>();
    String player = mock("gtp", "mute") + ",timeout=1h";
    Thread match =
        new Thread(() -> runs.add(CommandRun.of("match", player, "random", "--threads=2")));
    match.start();
    while (heard("pid ").size() < 2) {
      Thread.sleep(50);
    }
    match.interrupt();
    match.join();
    assertThat(runs.get(0).exitCode()).isEqualTo(130);
    assertNoProcessIsLeft();
  }
}
