package io.github.othello4j.cli.analysis;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.RecordRange;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.ConfidenceOption;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.options.ResourceOptions;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello solve}. */
@Command(
    name = "solve",
    description = {
      "Solve the positions of a file exactly, and check the scores that it gives.",
      "A game without a score is solved where it stops. The exit code is 1 if an answer"
          + " contradicts the file, or the time runs out."
    },
    footer = {
      "  othello solve problems.obf",
      "  othello solve problems.obf --problems 1-5 --threads 2 --memory 512 --json",
      "  othello solve problems.obf --outcome --time 10s",
      "  othello solve problems.obf --confidence 90",
      "  othello solve --board 4x6 --anti"
    })
public final class SolveCommand extends BaseCommand {
  private record ProblemJson(
      long problem,
      int empties,
      @Nullable Move move,
      @JsonUnwrapped Record value,
      long nodes,
      Duration seconds,
      @Nullable Boolean correct,
      SolveResult.@Nullable Estimate estimate) {}

  private record ScoreJson(@Nullable Integer score) {}

  private record OutcomeJson(@Nullable String outcome) {}

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "OBF, or any other format of games. Without one, the start of --board.")
  private @Nullable Path file;

  @Option(
      names = "--problems",
      paramLabel = "RANGE",
      description = "Only these, counted from 1 in the file: 3, 3-7 or 3-.")
  private @Nullable String problems;

  @Option(names = "--outcome", description = "Prove only win, draw or loss, which is quicker.")
  private boolean outcomeOnly;

  @Option(names = "--time", paramLabel = "TIME", description = "Give up on a problem after this.")
  private @Nullable Duration time;

  @Option(names = "--plain-count", description = "Do not give empty squares to the winner.")
  private boolean plainCount;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private ConfidenceOption confidence = new ConfidenceOption();
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private ResourceOptions resources = new ResourceOptions();
  @Mixin private JsonOption json = new JsonOption();

  SolveCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (file == null && (problems != null || board.start().equals(Position.initial()))) {
      throw usageError("Missing required parameter: 'FILE'");
    }
    RecordRange range = problems == null ? RecordRange.ALL : RecordRange.parse(problems);
    List<GameRecord> records =
        file == null
            ? List.of(GameRecord.of(Game.from(board.start())))
            : range.read(file, input).stream().map(board::applyTo).toList();
    Scoring scoring = plainCount ? Scoring.DISC_COUNT : Scoring.EMPTIES_TO_WINNER;
    Engine engine = resources.builder().scoring(scoring).build();
    if (!json.enabled()) {
      printLine("    #  empties  move  score           nodes   seconds");
    }
    List<SolveResult> results = new ArrayList<>();
    int wrong = 0;
    for (GameRecord record : records) {
      SolveResult result = solve(engine, record.solvedPosition().orElse(record.game().position()));
      Optional<String> conflict = result.conflictWith(record);
      print(range.first() + results.size(), result, conflict, record.solvedScore().isPresent());
      results.add(result);
      wrong += conflict.isPresent() ? 1 : 0;
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
    }
    if (!json.enabled()) {
      printTotal(results);
    }
    long unsolved =
        results.stream().filter(result -> result.confidence() < confidence.percent()).count();
    if (wrong + unsolved > 0) {
      throw new IllegalStateException(
          "%s: of %s, %s contradict the file and %s ran out of time"
              .formatted(file == null ? board.shape() : file, results.size(), wrong, unsolved));
    }
    return 0;
  }

  private SolveResult solve(Engine engine, Position position) {
    if (position.isOver()) {
      return SolveResult.ofFinished(position, engine.scoring(), !outcomeOnly);
    }
    Limits limits = confidence.applyTo(time == null ? Limits.none() : Limits.time(time));
    return outcomeOnly
        ? SolveResult.of(engine.solveOutcome(position, limits), false)
        : SolveResult.of(engine.solve(position, limits), true);
  }

  private void print(long number, SolveResult result, Optional<String> conflict, boolean hasScore) {
    boolean checked = hasScore && result.score() != null;
    if (json.enabled()) {
      Record value =
          outcomeOnly
              ? new OutcomeJson(result.score() == null ? null : result.scoreText())
              : new ScoreJson(result.score());
      ProblemJson line =
          new ProblemJson(
              number,
              result.position().emptyCount(),
              result.move(),
              value,
              result.nodes(),
              result.time(),
              checked ? conflict.isEmpty() : null,
              result.estimate());
      out().println(Json.line(line));
      return;
    }
    String unchecked = result.estimate() == null ? "" : "  at " + result.confidence() + "%";
    printLine(
        "%5d  %7d  %-4s  %5s %,15d %9.3f%s",
        number,
        result.position().emptyCount(),
        Objects.toString(result.move(), "over"),
        result.scoreText(),
        result.nodes(),
        result.time().toNanos() / 1e9,
        checked ? conflict.map(reason -> "  WRONG: " + reason).orElse("  ok") : unchecked);
  }

  private void printTotal(List<SolveResult> results) {
    long nodes = results.stream().mapToLong(SolveResult::nodes).sum();
    long nanos = results.stream().mapToLong(result -> result.time().toNanos()).sum();
    printLine(
        "%-27s %,15d %9.3f  %.1f million nodes/s",
        "total", nodes, nanos / 1e9, 1e3 * nodes / Math.max(1, nanos));
  }
}
