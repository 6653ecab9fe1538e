package io.github.othello4j.cli.analysis;

import static java.util.stream.Collectors.joining;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.GameFileSequence;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.options.ModelOption;
import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.puzzle.Puzzle;
import io.github.othello4j.search.puzzle.PuzzleFinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Stream;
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
          + " comment. On 8x8 it has a difficulty: the rating in "
          + ModelOption.FEDERATION
          + " at which half of the players are predicted to solve it."
    },
    footer = {
      "  othello puzzles --count 20 > puzzles.obf",
      "  othello puzzles WTH_2024.wtb --min-difficulty 1000 --max-difficulty 1400 --json",
      "  othello puzzles --board 6x6 --seed 7"
    })
public final class PuzzlesCommand extends BaseCommand {
  private static final int USUAL_COUNT = 10;

  /** Own games in a row without a puzzle, after which there are taken to be no more. */
  private static final int PATIENCE = 500;

  private record PuzzleJson(
      String position,
      List<Move> solution,
      int score,
      @Nullable Integer difficulty,
      @Nullable String ratingCredit,
      long game) {}

  private record Search(Engine engine, HumanModel model, PuzzleFinder finder, int wanted) {}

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

  @Option(names = "--min-difficulty", paramLabel = "RATING", description = "Leave out easier ones.")
  private @Nullable Integer easiest;

  @Option(names = "--max-difficulty", paramLabel = "RATING", description = "Leave out harder ones.")
  private @Nullable Integer hardest;

  @Option(names = "--seed", paramLabel = "N", description = "Decides its own games (default: 0).")
  private long seed;

  @Mixin private ModelOption modelOption = new ModelOption();
  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private SkipBadOption bad = new SkipBadOption();
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private JsonOption json = new JsonOption();

  private long games;
  private boolean credited;
  private int printed;

  PuzzlesCommand() {}

  @Override
  public Integer call() throws IOException {
    if (count != null && count < 1) {
      throw usageError("--count must be at least 1");
    }
    Engine engine = Engine.create();
    HumanModel model = modelOption.load();
    checkDifficulties(model, board.shape());
    int wanted = count != null ? count : files.isEmpty() ? USUAL_COUNT : Integer.MAX_VALUE;
    Search search = new Search(engine, model, PuzzleFinder.of(engine, empties), wanted);
    if (files.isEmpty()) {
      searchOwnGames(search);
    } else {
      searchFiles(search);
    }
    err().println("othello: puzzles: " + printed + ", games: " + games);
    return 0;
  }

  private void checkDifficulties(HumanModel model, BoardShape shape) {
    Optional<String> fault =
        Stream.of(easiest, hardest)
            .filter(Objects::nonNull)
            .flatMap(rating -> ModelOption.fault(model, rating, shape).stream())
            .findFirst();
    if (fault.isPresent()) {
      throw usageError(fault.get());
    }
    if (easiest != null && hardest != null && easiest > hardest) {
      throw usageError("--min-difficulty is above --max-difficulty");
    }
  }

  private void searchOwnGames(Search search) {
    SplittableRandom seeds = new SplittableRandom(seed);
    for (int fruitless = 0; printed < search.wanted(); ) {
      if (fruitless == PATIENCE) {
        throw new IllegalStateException(
            "found %s of %s puzzles, and no more in %s games"
                .formatted(printed, search.wanted(), PATIENCE));
      }
      int before = printed;
      print(search.finder().findInOwnGame(board.start(), seeds.nextLong()), search);
      fruitless = printed > before ? 0 : fruitless + 1;
    }
  }

  private void searchFiles(Search search) throws IOException {
    try (GameFileSequence sequence = new GameFileSequence(files, input, bad)) {
      Iterator<GameRecord> records = sequence.stream().iterator();
      while (printed < search.wanted() && records.hasNext()) {
        print(search.finder().find(board.applyTo(records.next()).game()), search);
      }
    }
  }

  /** Prints those of one game's puzzles that are wanted. */
  private void print(List<Puzzle> puzzles, Search search) {
    games++;
    for (Puzzle puzzle : puzzles) {
      checkDifficulties(search.model(), puzzle.position().shape());
      OptionalInt rating = puzzle.difficulty(search.engine(), search.model());
      Integer difficulty = rating.isPresent() ? rating.getAsInt() : null;
      if (printed < search.wanted() && isInRange(difficulty)) {
        String credit = difficulty == null ? null : search.model().credit();
        if (json.enabled()) {
          printJson(puzzle, difficulty, credit);
        } else {
          printObf(puzzle, difficulty, credit);
        }
        printed++;
      }
    }
  }

  private boolean isInRange(@Nullable Integer difficulty) {
    return (easiest == null || (difficulty != null && difficulty >= easiest))
        && (hardest == null || (difficulty != null && difficulty <= hardest));
  }

  private void printJson(Puzzle puzzle, @Nullable Integer difficulty, @Nullable String credit) {
    String position = puzzle.position().toString();
    long game = games + bad.skipped();
    PuzzleJson line =
        new PuzzleJson(position, puzzle.solution(), puzzle.score(), difficulty, credit, game);
    out().println(Json.line(line));
  }

  private void printObf(Puzzle puzzle, @Nullable Integer difficulty, @Nullable String credit) {
    if (credit != null && !credit.isEmpty() && !credited) {
      out().println("% Difficulties are ratings of " + ErrorMessages.printable(credit));
      credited = true;
    }
    printLine(
        "%s %% solution %s%s",
        GameFormat.OBF.format(puzzle.record()).strip(),
        puzzle.solution().stream().map(Move::toString).collect(joining(" ")),
        difficulty == null ? "" : "; difficulty " + difficulty);
  }
}
