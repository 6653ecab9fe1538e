package io.github.othello4j.cli.book;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.GameFileSequence;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello book games}. */
@Command(
    name = "games",
    description = {
      "Count how often each move was played in some games, and with what results.",
      "'book show' explores the result, and a player with this book opens as the games did. Only the games of one board and goal count: those of --board and --anti."
    },
    footer = "  othello book games WTH_*.wtb --moves 20 --least 2 -o people.book")
final class GamesCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Games in any format that 'convert' reads.")
  private List<Path> files = new ArrayList<>();

  @Mixin private OutputOption output = new OutputOption();

  @Option(
      names = "--moves",
      paramLabel = "N",
      description = "Count this many of each game's first moves (default: 20).")
  private int moves = 20;

  @Option(
      names = "--least",
      paramLabel = "GAMES",
      description = "Leave out positions that fewer games had (default: 1).")
  private int leastGames = 1;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private SkipBadOption bad = new SkipBadOption();
  @Mixin private InputOptions input = new InputOptions();

  private long counted;
  private long otherBoards;

  @Override
  public Integer call() throws IOException {
    try (BookOutput target = output.open(BookOutput.Format.OWN)) {
      OpeningBook book = countGames();
      target.replace(book, err());
      target.report(book, out());
    }
    return 0;
  }

  @SuppressWarnings("StreamToIterable") // ofGames goes through its games once.
  private OpeningBook countGames() throws IOException {

    OpeningBook book;
    try (GameFileSequence games = new GameFileSequence(files, input, bad)) {
      book = OpeningBook.ofGames(games.stream().filter(this::count)::iterator, moves, leastGames);
    }
    if (otherBoards > 0) {
      InputOptions.PRINT.accept(
          "games left out, since they are not on " + board.shape() + ": " + otherBoards);
    }
    if (book.size() == 0) {
      throw new IllegalArgumentException(
          "no move is left for a book: games read: " + counted + ", --least: " + leastGames);
    }
    printLine("Games counted: %d. Left out: %d.", counted, otherBoards + bad.skipped());
    return book;
  }

  private boolean count(GameRecord record) {
    boolean wanted = record.game().start().shape().equals(board.shape());
    counted += wanted ? 1 : 0;
    otherBoards += wanted ? 0 : 1;
    return wanted;
  }
}
