package io.github.othello4j.cli.studies;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.io.SafeFiles;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "small-boards",
    description = {
      "Solve small boards by plain disc count (Rody, 2010).",
      "Every start of 3x3 and 4x4; with --full, the centre of 5x5, 4x6 and 6x6 too."
    },
    footer = {
      "  othello study small-boards --dot trees.dot",
      "  othello study small-boards --size 4x6 --start a1"
    })
final class SmallBoardsStudy extends Study {
  private record BoardJson(
      BoardShape board,
      Square start,
      String place,
      int black,
      int white,
      @Nullable List<Integer> published,
      int blackMargin,
      @Nullable Integer blackMarginWithEmpties,
      @Nullable Long games,
      List<Move> moves) {}

  /** The most squares for which every game is counted, and for which every game is drawn. */
  private static final int COUNTED = 16;

  private static final int DRAWN = 12;

  @Option(names = "--size", paramLabel = "CxR", description = "One board, such as 5x5 or 4x6.")
  private @Nullable String size;

  @Option(
      names = "--start",
      paramLabel = "SQUARE",
      description =
          "With --size: the top left of the four discs, 'all', or 'centre' (the default).")
  private @Nullable String block;

  @Option(
      names = "--dot",
      paramLabel = "FILE.dot",
      description = "Write the game trees of boards of up to 12 squares for Graphviz.")
  private @Nullable Path dot;

  @Override
  void run() throws IOException, InterruptedException {
    List<StartPosition> starts = starts();
    Map<String, GameTree> trees = new LinkedHashMap<>();
    for (StartPosition start : starts) {
      if (start.squares() <= DRAWN) {
        trees.put(start.toString(), GameTree.of(start.position()));
      }
    }
    if (dot != null) {
      if (trees.isEmpty()) {
        throw usageError("--dot draws only boards of up to " + DRAWN + " squares");
      }
      OutputFiles.check(dot, ".dot");
      SafeFiles.write(dot, out -> out.write(GameTree.graphviz(trees).getBytes(UTF_8)));
    }
    say("Small boards, after Sarah Gotwals Rody (2010). Discs are [Black, White]; Black is X.");
    solveAll(starts)
        .forEach(
            (start, game) -> say("An ideal game on " + start + ":\n\n" + BoardText.diagrams(game)));
    trees.forEach(
        (start, tree) -> say("Every game on " + start + "; * is ideal:\n\n" + tree.text()));
  }

  private Map<StartPosition, Game> solveAll(List<StartPosition> starts)
      throws InterruptedException {
    Map<StartPosition, Game> games = new LinkedHashMap<>();
    try (ResultTable table =
        table(
            "boards",
            starts.size(),
            "Board",
            "Block",
            "Ideal result",
            "Published",
            "Lead",
            "Empties to the winner",
            "Complete games")) {
      for (StartPosition start : starts) {
        table.progress().note(start.shape().toString());
        Game game = idealGame(start, Scoring.DISC_COUNT);
        games.put(start, game);
        report(table, start, game);
        table.progress().step();
      }
    }
    return games;
  }

  private void report(ResultTable table, StartPosition start, Game game)
      throws InterruptedException {
    Position end = game.position();
    int lead = end.margin(Side.BLACK, Scoring.DISC_COUNT);
    boolean small = start.squares() <= COUNTED;
    Long games = small ? GameTree.countGames(start.position()) : null;
    Integer awarded =
        small ? idealGame(start, Scoring.EMPTIES_TO_WINNER).position().margin(Side.BLACK) : null;
    table.emit(
        new BoardJson(
            start.shape(),
            start.block(),
            start.place(),
            end.count(Side.BLACK),
            end.count(Side.WHITE),
            start.published().orElse(null),
            lead,
            awarded,
            games,
            game.moves()));
    table.row(
        List.of(
            start.shape(),
            start.block() + " (" + start.place() + ")",
            BoardText.discs(end),
            start.published().map(List::toString).orElse("-"),
            lead,
            Objects.toString(awarded, "-"),
            Objects.toString(games, "-")));
  }

  private Game idealGame(StartPosition start, Scoring scoring) throws InterruptedException {
    // Several threads may find any of the ideal games, so they are kept for boards that need them.
    Engine engine =
        Engine.builder()
            .evaluator(Evaluators.load("heuristic"))
            .scoring(scoring)
            .threads(start.squares() <= COUNTED ? 1 : threads)
            .build();
    Game game = Game.from(start.position());
    while (!game.position().isOver()) {
      SearchResult proof = engine.solve(game.position());
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      for (Move move : proof.line()) {
        game = game.play(move);
      }
    }
    return game;
  }

  private List<StartPosition> starts() {
    if (size != null) {
      return requested(size, Objects.requireNonNullElse(block, "centre").toLowerCase(Locale.ROOT));
    }
    if (block != null) {
      throw usageError("--start needs --size");
    }
    List<StartPosition> starts = new ArrayList<>(StartPosition.all(BoardShape.of(3, 3)));
    starts.addAll(StartPosition.all(BoardShape.of(4, 4)));
    if (full) {
      Stream.of(BoardShape.of(5, 5), BoardShape.of(4, 6), BoardShape.of(6, 6))
          .forEach(shape -> starts.add(StartPosition.centre(shape)));
    }
    return starts;
  }

  private List<StartPosition> requested(String board, String where) {
    if (!board.matches("[3-8][xX\u00d7][3-8]")) {
      throw usageError("--size is columns by rows, from 3x3 to 8x8, not '" + board + "'");
    }
    BoardShape shape = BoardShape.of(board.charAt(0) - '0', board.charAt(2) - '0');
    if (where.equals("centre") || where.equals("center")) {
      return List.of(StartPosition.centre(shape));
    }
    List<StartPosition> starts =
        StartPosition.all(shape).stream()
            .filter(start -> where.equals("all") || where.equals(start.block().toString()))
            .toList();
    if (starts.isEmpty()) {
      Square last = Square.of(shape.columns() - 2, shape.rows() - 2);
      throw usageError(
          "--start on %s is a1 to %s, 'centre' or 'all', not '%s'".formatted(shape, last, where));
    }
    return starts;
  }
}
