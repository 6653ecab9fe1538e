package io.github.othello4j.cli.book;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.Faults;
import io.github.othello4j.core.io.SafeFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeepingWorkTest {
  @TempDir Path folder;
  private Path book;
  private byte[] grown;

  @BeforeEach
  void grow() throws IOException {
    book = folder.resolve("mine.book");
    run("book grow BOOK --positions=12 --depth=3");
    grown = Files.readAllBytes(book);
  }

  private CommandRun run(String command) {
    return CommandRun.of(Arrays.stream(command.split(" ")).map(this::argument).toArray());
  }

  private Object argument(String word) {
    return switch (word) {
      case "BOOK" -> book;
      case "GAMES" -> Faults.file("contradiction.csv");
      case "OTHER" -> Faults.file("no-leaves.egbk3");
      default -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word;
    };
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "book games GAMES -o BOOK",
        "book import OTHER -o BOOK",
        "book merge OTHER OTHER -o BOOK",
        "convert GAMES --to=csv -o BOOK"
      })
  void aGrownBookThatIsReplacedIsKept(String command) {
    CommandRun run = run(command);

    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).contains("kept as " + book + ".bak");
    assertThat(folder.resolve("mine.book.bak")).hasBinaryContent(grown);
  }

  @Test
  void soIsEdaxsBookAndOneWithDeeperScores() {
    run("book export OTHER -o @book.dat");
    run("book grow @shallow.book --positions=200 --depth=1 --loss-weight=0");

    assertThat(run("book export BOOK -o @book.dat").err()).contains("book.dat.bak");
    assertThat(run("book import @shallow.book -o BOOK").err()).contains("mine.book.bak");
  }

  @Test
  void nothingIsLeftBehindWhereNoSearchedWorkIsLost() {
    run("book games GAMES -o @games.book");
    run("book games GAMES --moves=2 -o @games.book");
    run("book export BOOK -o @book.dat");
    run("book export BOOK -o @book.dat");
    run("book merge BOOK OTHER @games.book -o BOOK");
    run("book merge BOOK @games.book -o BOOK");

    assertThat(folder.toFile().list()).containsOnly("mine.book", "games.book", "book.dat");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"book grow BOOK --positions=30 --depth=1", "book merge BOOK OTHER -o BOOK"})
  void aBookHasOneWriterAtATime(String command) throws IOException {
    Closeable other = SafeFiles.lock(Files.createSymbolicLink(folder.resolve("link"), book));

    assertThat(run(command).err()).contains("mine.book is in use");
    assertThat(book).hasBinaryContent(grown);
    other.close();
    assertThat(run(command).exitCode()).isZero();
  }
}
