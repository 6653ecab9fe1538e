package io.github.othello4j.cli.analysis;

import static java.util.stream.Collectors.joining;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.PositionArgument;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.cli.options.ConfidenceOption;
import io.github.othello4j.cli.options.EngineOptions;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.options.LimitOptions;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.book.BookMove;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code othello analyze}. */
@Command(
    name = "analyze",
    description = {
      "Score every legal move of a position, best first.",
      "Scores are final disc margins for the side to move; one without decimals is proven."
          + " With no limit the search takes a second. Ctrl-C prints what it has so far."
    },
    footer = {
      "  othello analyze f5d6c3",
      "  othello analyze f5d6c3 --evaluator heuristic --depth 8 --json",
      "  othello analyze --file problems.obf --game 3 --exact 20 --time 1m",
      "  othello analyze c2b2 --board 6x6 --anti",
      "  othello analyze f5 --algorithm mcts --nodes 100000"
    })
public final class AnalyzeCommand extends BaseCommand {
  private record MoveJson(
      Move move,
      @Nullable Double score,
      String kind,
      List<Move> line,
      int depth,
      long nodes,
      Duration seconds,
      String stopped,
      @Nullable Double bookScore,
      @Nullable Integer confidence) {}

  private static final Limits DEFAULT_LIMITS = Limits.time(Duration.ofSeconds(1));

  /** What fits in 80 columns. */
  private static final int MOVES_SHOWN = 18;

  @Mixin private PositionArgument argument = new PositionArgument("--file");

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Take the position where a game or problem of this file stops.")
  private @Nullable Path file;

  @Option(names = "--game", paramLabel = "N", description = "Which record of it (default: 1).")
  private @Nullable Long number;

  @Mixin private InputOptions input = new InputOptions();
  @Mixin private LimitOptions limits = new LimitOptions();
  @Mixin private ConfidenceOption confidence = new ConfidenceOption();
  @Mixin private EngineOptions engine = new EngineOptions();
  @Mixin private BookOption book = new BookOption();
  @Mixin private JsonOption json = new JsonOption();

  AnalyzeCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Position position = game().position();
    if (position.isOver()) {
      throw new IllegalArgumentException("the game is over: " + discCounts(position));
    }
    List<BookMove> known =
        book.load(position.shape()).map(loaded -> loaded.moves(position)).orElse(List.of());
    boolean timed = limits.hasTimeOrNodes() || !limits.isLimited();
    SearchResult result =
        engine
            .engine(timed, position)
            .analyze(position, confidence.applyTo(limits.limits(DEFAULT_LIMITS)));
    if (json.enabled()) {
      result.moves().forEach(move -> out().println(toJson(move, result, known)));
    } else {
      printTable(result);
      if (!known.isEmpty()) {
        printLine("book: %s", known.stream().map(BookMove::toString).collect(joining(", ")));
      }
    }
    if (result.stopReason() == StopReason.INTERRUPTED) {
      throw new InterruptedException();
    }
    return 0;
  }

  private Game game() throws IOException {
    if (file == null) {
      if (number != null && number != 1) {
        throw usageError("--game needs --file");
      }
      Game game = argument.game(input);
      if (input.side() != null && input.side() != game.position().sideToMove()) {
        throw usageError("--to-move needs --file, or a board that does not say who is to move");
      }
      return game;
    }
    if (number != null && number < 1) {
      throw usageError("--game counts from 1");
    }
    if (argument.isGiven(input)) {
      throw usageError("give a position or --file, not both");
    }
    return argument.board().applyTo(input.record(file, number)).game();
  }

  private void printTable(SearchResult result) {
    Position position = result.position();
    printLine("%s %s.", GameMessages.diagram(position), discCounts(position));
    printLine("%nmove    score   win  line");
    for (ScoredMove move : result.moves()) {
      if (isScored(result)) {
        printLine(
            "%-4s %8s  %3.0f%%  %s",
            move.move(),
            move.score(),
            100 * move.score().winChance(),
            move.line().stream().limit(MOVES_SHOWN).map(Move::toString).collect(joining(" ")));
      } else {
        printLine("%-4s %8s", move.move(), "?");
      }
    }
    int percent = result.confidence().orElse(100);
    printLine(
        "%ndepth %d%s, %,d nodes, %.2f s, stopped: %s",
        result.depth(),
        percent < 100 ? " at " + percent + "%" : "",
        result.nodes(),
        result.time().toNanos() / 1e9,
        lowerCase(result.stopReason()));
  }

  private static String toJson(ScoredMove move, SearchResult result, List<BookMove> known) {
    Optional<Double> bookScore =
        known.stream()
            .filter(each -> each.move().equals(move.move()))
            .flatMap(each -> each.score().stream().boxed())
            .findAny();
    return Json.line(
        new MoveJson(
            move.move(),
            isScored(result) ? move.score().discs() : null,
            lowerCase(move.score().kind()),
            move.line(),
            result.depth(),
            result.nodes(),
            result.time(),
            lowerCase(result.stopReason()),
            bookScore.orElse(null),
            result.confidence().isPresent() ? result.confidence().getAsInt() : null));
  }

  private static boolean isScored(SearchResult result) {
    return result.depth() > 0;
  }

  private static String discCounts(Position position) {
    return "Black (X) " + position.count(Side.BLACK) + ", White (O) " + position.count(Side.WHITE);
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
