package io.github.othello4j.cli.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class BookCommandTest {
  @TempDir Path folder;
  private Path people;

  @BeforeEach
  void countGames() throws IOException {
    people = folder.resolve("people.book");
    Path won =
        Files.writeString(folder.resolve("won.txt"), "f5f6e6f4g5e7f7h5\nd3c3b3d2e1d6d7e3f4\n");
    Path more = Files.writeString(folder.resolve("more.txt"), "f5d6\n");
    assertThat(succeed("games", won, more, "-o", people).out()).contains("Games counted: 3");
  }

  private static CommandRun run(Object... args) {
    return CommandRun.of(Stream.concat(Stream.of("book"), Stream.of(args)).toArray());
  }

  private static CommandRun succeed(Object... args) {
    CommandRun run = run(args);
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run;
  }

  private static void assertFails(CommandRun run, String cause) {
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }

  private Path grown(String name, int... sizes) {
    Path file = folder.resolve(name);
    for (int size : sizes) {
      succeed("grow", file, "--positions", size, "--depth=2");
    }
    return file;
  }

  @Test
  void showsTheBundledBookAsJson() {
    List<JsonNode> moves = succeed("show", "--json", "f5", "d6").json();

    assertThat(moves).isNotEmpty();
    for (JsonNode move : moves) {
      assertThat(move.get("move").asText()).isIn("c3", "c4", "c5", "c6", "c7");
      assertThat(move.get("score").isNumber()).isTrue();
      assertThat(move.get("opening").asText()).isEqualTo("Perpendicular Opening");
    }
  }

  @Test
  void exploresGames() {
    assertThat(succeed("show", "--book", people, "f5").out().lines())
        .containsSubsequence(
            "move   score     games   won  drawn  lost  leads to",
            "f6         -         2    0%     0%  100%  Diagonal Opening",
            "d6         -         1    0%     0%    0%  Perpendicular Opening");
    JsonNode first = succeed("show", "--book", people, "--json", "f5").json().get(0);
    assertThat(first.toString())
        .isEqualTo(
            """
            {"move":"f6","score":null,"opening":null,"leadsTo":"Diagonal Opening","depth":0,\
            "games":2,"wins":0,"draws":0,"losses":1}\
            """);
  }

  @Test
  void outsideTheBookThereIsNoObject() {
    CommandRun run = succeed("show", "--book", people, "--json", "f5f4");

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("no move");
  }

  @Test
  void growthResumesToTheSameFile() {
    Path atOnce = grown("once.book", 60);

    assertThat(grown("twice.book", 20, 60)).hasSameBinaryContentAs(atOnce);
    assertThat(succeed("grow", atOnce, "--positions=60").out()).contains("already has");
  }

  @Test
  void booksAreMergedExportedAndImported() throws IOException {
    Path both = folder.resolve("both.book");
    Path edax = folder.resolve("book.dat");
    Path back = folder.resolve("back.book");

    succeed("merge", grown("grown.book", 20), people, "-o", both);
    succeed("export", both, "-o", edax);
    succeed("import", edax, "-o", back);

    JsonNode merged = succeed("show", "--book", both, "--json").json().get(0);
    JsonNode imported = succeed("show", "--book", back, "--json").json().get(0);
    assertThat(merged.get("games").asInt()).isEqualTo(3);
    assertThat(imported.get("score").asDouble())
        .isCloseTo(merged.get("score").asDouble(), within(0.5));
    assertThat(OpeningBook.load(back)).isEqualTo(OpeningBook.load(edax));
    assertFails(run("grow", edax, "--positions=99"), "not a book in the format of othello4j");
    assertFails(run("export", people, "-o", edax), "has no scores");
  }

  @Test
  void onlyABookIsReplaced() {
    Path games = folder.resolve("more.txt");

    assertFails(run("games", games, "-o", games), "so it is not replaced");
    assertFails(run("export", "bundled", "-o", people), "so it is not replaced");
    assertFails(run("grow", "bundled", "--positions=9"), "the bundled book cannot be changed");
    assertFails(run("show", "--book", games), "is not an opening book");
    assertThat(games).hasContent("f5d6");
  }

  @Test
  void aBadGameStopsTheCountUnlessSkipped() throws IOException {
    Path games = Files.writeString(folder.resolve("bad.txt"), "f5d6\nf5a1\nf5f6\n");

    assertFails(run("games", games, "-o", people), "--skip-bad");
    assertThat(succeed("games", games, "--skip-bad", "-o", people).out())
        .contains("Games counted: 2. Left out: 1.");
  }
}
