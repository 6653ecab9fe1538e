package io.github.othello4j.cli.book;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The book has one line, whose last move gives up a corner, so no search would choose it. */
@Timeout(120)
class PlayingFromABookTest {
  private static final String BEFORE = "f5f6e6f4";
  private static final String LINE = BEFORE + "g7";

  @TempDir Path folder;
  private Path book;

  @BeforeEach
  void saveTheBook() throws IOException {
    book = folder.resolve("line.book");
    OpeningBook.ofGames(List.of(GameRecord.parse(LINE)), 20, 1).save(book);
  }

  @Test
  void gtpPlaysFromItAndThenSearches() {
    String input = "play b f5\ngenmove w\nplay b e6\nplay w f4\ngenmove b\ngenmove w\n";

    assertThat(CommandRun.withInput(input, "gtp", "--depth=2", "--book", book).out())
        .matches("(?i)=\\s+= f6\\s+=\\s+=\\s+= g7\\s+= [a-h][1-8]\\s+");
  }

  @Test
  void nboardPlaysFromItAndShowsItsScores() {
    String moves = "move F5\nmove F6\nmove E6\nmove F4\ngo\n";

    assertThat(CommandRun.withInput(moves, "nboard", "--depth=2", "--book", book).out())
        .contains("=== G7\n");
    assertThat(CommandRun.withInput("hint 1\n", "nboard", "--depth=2", "--book=bundled").out())
        .containsPattern("book D3 -?[0-9]+\\.[0-9]{2} 0 [0-9]+\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--level=20", "--opponent=depth=2"})
  void theTerminalsOpponentPlaysFromIt(String opponent) {
    assertThat(CommandRun.of("play", "--side=O", opponent, "--book", book, BEFORE).out())
        .contains("Black plays g7.");
  }

  @Test
  void hintsAndAnalysisShowIt() {
    assertThat(CommandRun.withInput("hint\n", "play", "--book", book, BEFORE).out())
        .contains("Book (Diagonal Opening): g7 (1 game)");
    assertThat(CommandRun.of("analyze", "--depth=1", "--book", book, BEFORE).out())
        .contains("book: g7 (1 game)");
    assertThat(CommandRun.of("analyze", "--depth=1", "--book=bundled", "--json").json())
        .hasSize(4)
        .allMatch(move -> move.get("bookScore").isNumber());
  }

  @Test
  void theEnginesOfAMatchPlayFromIt() {
    String option = ",book='" + book + "'";
    CommandRun run =
        CommandRun.of(
            "match",
            "depth=1" + option,
            "level=5" + option,
            "--openings=start",
            "--games=2",
            "--each-game",
            "--json");

    assertThat(run.json().subList(0, 2))
        .extracting(game -> Game.parse(game.get("transcript").asText()).positions().get(5))
        .extracting(position -> OpeningBook.openingName(position).orElse(""))
        .containsOnly("X-square Opening");
  }

  @Test
  void enginesThatVaryPlayDifferentGamesFromTheStart() {
    assertThat(distinctGames("depth=1")).isEqualTo(1);
    assertThat(distinctGames("depth=1,vary=64")).isGreaterThan(1);
  }

  private static int distinctGames(String player) {
    CommandRun run =
        CommandRun.of(
            "match", player, player, "--openings=start", "--games=6", "--each-game", "--json");
    return new HashSet<>(run.json().subList(0, 6).stream().map(g -> g.get("transcript")).toList())
        .size();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "depth=1,book=none.book | no such file",
        "depth=1,vary=-1 | at least 0",
        "level=3,book=bundled,vary=1 | takes no vary"
      })
  void aWrongPlayerIsRefused(String player, String cause) {
    assertThat(CommandRun.of("match", player, "random").err()).contains(cause);
  }
}
