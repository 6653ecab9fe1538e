package io.github.othello4j.cli.book;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.PositionArgument;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.book.BookMove;
import io.github.othello4j.search.book.OpeningBook;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code othello book show}. */
@Command(
    name = "show",
    description = {
      "List a position's book moves, best first, and name its opening.",
      "Scores are final disc margins for the side to move. The default book is the bundled one."
    },
    footer = {"  othello book show f5d6c3", "  othello book show --book people.book --json f5"})
final class ShowCommand extends BaseCommand {
  private record MoveJson(
      Move move,
      @Nullable Double score,
      @Nullable String opening,
      @Nullable String leadsTo,
      int depth,
      long games,
      long wins,
      long draws,
      long losses) {}

  @Mixin private PositionArgument argument = new PositionArgument("--book");
  @Mixin private BookOption source = new BookOption();
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private JsonOption json = new JsonOption();

  @Override
  public Integer call() {
    OpeningBook book = source.load().orElseGet(OpeningBook::bundled);
    argument.board().defaultTo(book.shape());
    Game game = argument.game(input);
    Position position = game.position();
    List<BookMove> moves = book.moves(position);
    if (json.enabled()) {
      moves.forEach(move -> out().println(toJson(move, position)));
    } else {
      out().println(GameMessages.diagram(position));
      OpeningBook.openingName(game).ifPresent(name -> printLine("Opening: %s", name));
      book.score(position).ifPresent(score -> printLine("Score: %+.2f", score));
      printTable(moves, position);
    }
    if (moves.isEmpty()) {
      String reason = book.shape().equals(position.shape()) ? "" : ": it is for " + book.shape();
      (json.enabled() ? err() : out())
          .println("The book has no move in this position" + reason + ".");
    }
    return 0;
  }

  private void printTable(List<BookMove> moves, Position position) {
    boolean counted = moves.stream().anyMatch(move -> move.games() > 0);
    if (!moves.isEmpty()) {
      printLine("%nmove   score%s  leads to", counted ? "     games   won  drawn  lost" : "");
    }
    for (BookMove move : moves) {
      String row =
          String.format(
              Locale.ROOT,
              "%-4s %7s%s  %s",
              move.move(),
              score(move),
              counted ? games(move) : "",
              OpeningBook.openingName(position.play(move.move())).orElse(""));
      out().println(row.stripTrailing());
    }
  }

  private static String score(BookMove move) {
    OptionalDouble score = move.score();
    return score.isPresent() ? String.format(Locale.ROOT, "%+.2f", score.getAsDouble()) : "-";
  }

  /** The shares are of the games that have a result. */
  private static String games(BookMove move) {
    double percent = 100.0 / Math.max(1, move.wins() + move.draws() + move.losses());
    return String.format(
        Locale.ROOT,
        "%,10d  %3.0f%%   %3.0f%%  %3.0f%%",
        move.games(),
        percent * move.wins(),
        percent * move.draws(),
        percent * move.losses());
  }

  private static String toJson(BookMove move, Position position) {
    return Json.line(
        new MoveJson(
            move.move(),
            move.score().isPresent() ? move.score().getAsDouble() : null,
            OpeningBook.openingName(position).orElse(null),
            OpeningBook.openingName(position.play(move.move())).orElse(null),
            move.depth(),
            move.games(),
            move.wins(),
            move.draws(),
            move.losses()));
  }
}
