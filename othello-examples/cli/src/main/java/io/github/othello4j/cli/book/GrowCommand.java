package io.github.othello4j.cli.book;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.book.BookGrower;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello book grow}. */
@Command(
    name = "grow",
    description = {
      "Grow a book by drop-out expansion, or go on growing one.",
      "The file is replaced in one step as the book grows, so the command can be killed. Run it"
          + " again, and it ends with the same book."
    },
    footer = {
      "  othello book grow mine.book --positions 5000 --depth 12",
      "  othello book grow mine.book --positions 6000 --depth 12 --from f5d6c3d3c4"
    })
final class GrowCommand extends BaseCommand {
  private static final Duration SAVE_INTERVAL = Duration.ofSeconds(2);

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Parameters(paramLabel = "FILE", description = "The book, which need not exist yet.")
  private Path file;

  @Option(
      names = "--positions",
      paramLabel = "N",
      required = true,
      description = "Stop once the book has at least this many scored positions.")
  private int positions;

  @Option(
      names = "--depth",
      paramLabel = "PLIES",
      description = "Of the search of each new position (default: 14).")
  private @Nullable Integer depth;

  @Option(
      names = "--loss-weight",
      paramLabel = "MOVES",
      description = "How much shorter a line is for each disc lost in it (default: 2).")
  private @Nullable Double lossWeight;

  @Option(
      names = "--from",
      paramLabel = "POSITION",
      description = "Grow the lines after these moves, or this board (default: the start).")
  private String root = "";

  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description = "A name from 'othello evaluators', or a weights file.")
  private @Nullable String evaluator;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private EvaluatorPath evaluatorPath = new EvaluatorPath();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Positions to search at once (default: one for each core).")
  private int threads = allCores();

  private OpeningBook latest = OpeningBook.empty();
  private long savedAt = System.nanoTime();

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (BookOutput target = new BookOutput(file, BookOutput.Format.OWN)) {
      grow(target.exists() ? OpeningBook.load(file) : OpeningBook.empty(), target);
    }
    return 0;
  }

  private void grow(OpeningBook start, BookOutput target) throws IOException, InterruptedException {
    board.defaultTo(start.shape());
    BookGrower grower = grower();
    latest = start;
    try (Progress progress = Progress.start("positions", positions, err())) {
      grower.grow(start, positions, book -> checkpoint(book, progress));
    } finally {
      // An interrupted thread cannot write to a file channel.
      boolean interrupted = Thread.interrupted();
      if (!latest.equals(start)) {
        latest.save(file);
        target.report(latest, out());
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    if (latest.scoredSize() < positions) {
      printLine("Every line has reached the end of the game.");
    } else if (start.scoredSize() >= positions) {
      printLine("%s already has %d scored positions.", file, start.scoredSize());
    }
  }

  private BookGrower grower() {
    BookGrower.Builder builder = BookGrower.builder().threads(threads);
    Position from = new InputOptions().parseArgument(root, board).game().position();
    builder.from(from);
    Optional.ofNullable(depth).ifPresent(builder::depth);
    Optional.ofNullable(lossWeight).ifPresent(builder::lossWeight);
    Engine.Builder settings = Engine.builder();
    if (evaluator != null) {
      settings.evaluator(evaluatorPath.load(evaluator)).calibrate();
    }
    Engine engine = settings.build();
    if (evaluator == null) {
      BoardOptions.nameEvaluator(engine, from.shape()).ifPresent(err()::println);
    }
    return builder.engine(engine).build();
  }

  private void checkpoint(OpeningBook book, Progress progress) {
    latest = book;
    progress.stepTo(Math.min(positions, book.scoredSize()));
    if (System.nanoTime() - savedAt >= SAVE_INTERVAL.toNanos()) {
      try {
        book.save(file);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      savedAt = System.nanoTime();
    }
  }
}
