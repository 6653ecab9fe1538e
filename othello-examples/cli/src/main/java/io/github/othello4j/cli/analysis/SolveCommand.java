package io.github.othello4j.cli.analysis;

import io.github.othello4j.cli.support.BaseCommand;
import io.github.othello4j.cli.support.JsonLine;
import io.github.othello4j.cli.support.JsonOption;
import io.github.othello4j.cli.support.ResourceOptions;
import io.github.othello4j.cli.support.SideOption;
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
      "  othello solve problems.obf --outcome --time 10s"
    })
final class SolveCommand extends BaseCommand {
  @SuppressWarnings("NullAway.Init") // Picocli requires it.
  @Parameters(paramLabel = "FILE", description = "OBF, or any other format of games.")
  private Path file;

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

  @Mixin private SideOption side = new SideOption();
  @Mixin private ResourceOptions resources = new ResourceOptions();
  @Mixin private JsonOption json = new JsonOption();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Range range = problems == null ? Range.ALL : Range.parse(problems);
    List<GameRecord> records = range.read(file, side);
    Scoring scoring = plainCount ? Scoring.DISC_COUNT : Scoring.EMPTIES_TO_WINNER;
    Engine engine = resources.builder().scoring(scoring).build();
    if (!json.enabled()) {
      printLine("    #  empties  move  score           nodes   seconds");
    }
    List<Answer> answers = new ArrayList<>();
    int wrong = 0;
    for (GameRecord record : records) {
      Answer answer = solve(engine, record.solvedPosition().orElse(record.game().position()));
      Optional<String> conflict = answer.conflictWith(record);
      print(range.first() + answers.size(), answer, conflict, record.solvedScore().isPresent());
      answers.add(answer);
      wrong += conflict.isPresent() ? 1 : 0;
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
    }
    if (!json.enabled()) {
      printTotal(answers);
    }
    long unsolved = answers.stream().filter(answer -> answer.score() == null).count();
    if (wrong + unsolved > 0) {
      throw new IllegalStateException(
          "%s: of %s, %s contradict the file and %s ran out of time"
              .formatted(file, answers.size(), wrong, unsolved));
    }
    return 0;
  }

  private Answer solve(Engine engine, Position position) {
    if (position.isOver()) {
      return Answer.ofFinished(position, engine.scoring(), !outcomeOnly);
    }
    Limits limits = time == null ? Limits.none() : Limits.time(time);
    return outcomeOnly
        ? Answer.of(engine.solveOutcome(position, limits), false)
        : Answer.of(engine.solve(position, limits), true);
  }

  private void print(long number, Answer answer, Optional<String> conflict, boolean hasScore) {
    boolean checked = hasScore && answer.score() != null;
    if (json.enabled()) {
      JsonLine line = new JsonLine().put("problem", number);
      line.put("empties", answer.position().emptyCount()).put("move", answer.move());
      if (outcomeOnly) {
        line.put("outcome", answer.score() == null ? null : answer.scoreText());
      } else {
        line.put("score", answer.score());
      }
      line.put("nodes", answer.nodes()).put("seconds", answer.time());
      out().println(line.put("correct", checked ? conflict.isEmpty() : null));
      return;
    }
    printLine(
        "%5d  %7d  %-4s  %5s %,15d %9.3f%s",
        number,
        answer.position().emptyCount(),
        Objects.toString(answer.move(), "over"),
        answer.scoreText(),
        answer.nodes(),
        answer.time().toNanos() / 1e9,
        checked ? conflict.map(reason -> "  WRONG: " + reason).orElse("  ok") : "");
  }

  private void printTotal(List<Answer> answers) {
    long nodes = answers.stream().mapToLong(Answer::nodes).sum();
    long nanos = answers.stream().mapToLong(answer -> answer.time().toNanos()).sum();
    printLine(
        "%-27s %,15d %9.3f  %.1f million nodes/s",
        "total", nodes, nanos / 1e9, 1e3 * nodes / Math.max(1, nanos));
  }
}
