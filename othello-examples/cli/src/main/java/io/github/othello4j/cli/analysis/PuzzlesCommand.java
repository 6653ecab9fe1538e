package io.github.othello4j.cli.analysis;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.GameFileSequence;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.puzzle.Puzzle;
import io.github.othello4j.search.puzzle.PuzzleFinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello puzzles}. */
@Command(
    name = "puzzles",
    description = {
      "Find endgames in which, turn after turn, one move wins and every other loses.",
      "Each is printed as a line of OBF, which 'solve' and 'gui' read, with the solution in its"
          + " comment."
    },
    footer = {
      "  othello puzzles --count 20 > puzzles.obf",
      "  othello puzzles WTH_2024.wtb --empties 8 --json",
      "  othello puzzles --board 6x6 --seed 7"
    })
public final class PuzzlesCommand extends BaseCommand {
  private static final int USUAL_COUNT = 10;

  /** Own games in a row without a puzzle, after which there are taken to be no more. */
  private static final int PATIENCE = 500;

  private record PuzzleJson(String position, List<Move> solution, int score, long game) {}

  @Parameters(
      paramLabel = "FILE",
      arity = "0..*",
      description = "Games in any format that 'convert' reads. Without any, it plays its own.")
  private List<Path> files = List.of();

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Stop after this many (default: all in the files, or 10).")
  private @Nullable Integer count;

  @Option(
      names = "--empties",
      paramLabel = "N",
      description = "The most empty squares, 3 to 24 (default: 12).")
  private int empties = 12;

  @Option(names = "--seed", paramLabel = "N", description = "Decides its own games (default: 0).")
  private long seed;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private SkipBadOption bad = new SkipBadOption();
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private JsonOption json = new JsonOption();

  private long games;
  private int printed;

  PuzzlesCommand() {}

  @Override
  public Integer call() throws IOException {
    if (count != null && count < 1) {
      throw usageError("--count must be at least 1");
    }
    PuzzleFinder finder = PuzzleFinder.of(Engine.create(), empties);
    if (files.isEmpty()) {
      searchOwnGames(finder, count == null ? USUAL_COUNT : count);
    } else {
      searchFiles(finder, count == null ? Integer.MAX_VALUE : count);
    }
    err().println("othello: puzzles: " + printed + ", games: " + games);
    return 0;
  }

  private void searchOwnGames(PuzzleFinder finder, int wanted) {
    SplittableRandom seeds = new SplittableRandom(seed);
    for (int fruitless = 0; printed < wanted; ) {
      if (fruitless == PATIENCE) {
        throw new IllegalStateException(
            "found %s of %s puzzles, and no more in %s games".formatted(printed, wanted, PATIENCE));
      }
      int before = printed;
      print(finder.findInOwnGame(board.start(), seeds.nextLong()), wanted);
      fruitless = printed > before ? 0 : fruitless + 1;
    }
  }

  private void searchFiles(PuzzleFinder finder, int wanted) throws IOException {
    try (GameFileSequence sequence = new GameFileSequence(files, input, bad)) {
      Iterator<GameRecord> records = sequence.stream().iterator();
      while (printed < wanted && records.hasNext()) {
        print(finder.find(board.applyTo(records.next()).game()), wanted);
      }
    }
  }

  /** Prints the puzzles of one game. */
  private void print(List<Puzzle> puzzles, int wanted) {
    games++;
    for (Puzzle puzzle : puzzles) {
      if (printed < wanted) {
        out().println(json.enabled() ? jsonLine(puzzle) : obfLine(puzzle));
        printed++;
      }
    }
  }

  private String jsonLine(Puzzle puzzle) {
    String position = puzzle.position().toString();
    return Json.line(
        new PuzzleJson(position, puzzle.solution(), puzzle.score(), games + bad.skipped()));
  }

  private static String obfLine(Puzzle puzzle) {
    String solution =
        puzzle.solution().stream().map(Move::toString).collect(Collectors.joining(" "));
    return GameFormat.OBF.format(puzzle.record()).strip() + " % solution " + solution;
  }
}
