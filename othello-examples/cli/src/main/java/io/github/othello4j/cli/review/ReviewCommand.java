package io.github.othello4j.cli.review;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.GameArgument;
import io.github.othello4j.cli.input.GameInput;
import io.github.othello4j.cli.input.RecordRange;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.cli.options.EngineOptions;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.options.LimitOptions;
import io.github.othello4j.cli.options.ModelOption;
import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.Reviewer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code othello review}. */
@Command(
    name = "review",
    description = {
      "Show the best move, its line and the loss for every move of a game.",
      "By default it looks 8 moves ahead, solves selectively from 24 empty squares,",
      "and is exact from 20. The opening is looked up in the bundled book.",
      "Each player gets a rating, and each mistake the share of such players who find the best move."
    },
    footer = {
      "  othello review f5d6c3d3c4f4f6b4",
      "  othello review games.pgn --game 3 --depth 12 --plot game.png",
      "  othello review WTH_2024.wtb --games 1-100"
    })
public final class ReviewCommand extends BaseCommand {
  private static final int MOST_JOBS = 256;

  @Mixin private GameArgument game = new GameArgument();

  @Option(
      names = "--games",
      paramLabel = "RANGE",
      description = "Review games 3-7, 3- or all of the file, with a table of the players.")
  private @Nullable String games;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Games at once, with --games (default: one for each core).")
  private int jobs = Math.min(MOST_JOBS, Runtime.getRuntime().availableProcessors());

  @Mixin private SkipBadOption bad = new SkipBadOption();

  @Option(
      names = "--plot",
      paramLabel = "FILE.png",
      description = "Draw Black's expected margin after each move.")
  private @Nullable Path plot;

  @Option(
      names = "--rating",
      paramLabel = "N",
      description = "Say how hard the mistakes were for this rating, not for the estimated one.")
  private @Nullable Integer rating;

  @Mixin private ModelOption modelOption = new ModelOption();
  @Mixin private BookOption book = new BookOption();
  @Mixin private LimitOptions limits = new LimitOptions();

  @Option(
      names = "--selective-from",
      paramLabel = "EMPTIES",
      description =
          "Solve selectively from this many empty squares (default: 24; with --exact, never).")
  private @Nullable Integer selectiveFrom;

  @Option(
      names = "--confidence",
      paramLabel = "PERCENT",
      description = "Of those solves: 30, 50, 70, 90 (the default) or 95.")
  private @Nullable Integer confidence;

  @Mixin private EngineOptions engine = new EngineOptions();
  @Mixin private JsonOption json = new JsonOption();

  ReviewCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (jobs < 1 || jobs > MOST_JOBS) {
      throw usageError("--jobs must be 1 to " + MOST_JOBS);
    }
    HumanModel model = modelOption.load();
    if (games == null) {
      reviewOne(model);
    } else if (plot != null || game.number().isPresent() || game.board().isGiven()) {
      throw usageError(
          "--games cannot be combined with --game or --plot, nor with --board or --anti");
    } else {
      Path file = game.file().orElseThrow(() -> usageError("--games needs a file"));
      reviewRange(file, RecordRange.parse(games), model);
    }
    return 0;
  }

  private void reviewOne(HumanModel model) throws IOException {
    OutputFiles.check(plot, ".png");
    GameRecord record = game.record();
    if (record.game().moves().isEmpty()) {
      throw new IllegalArgumentException("the game has no moves to review");
    }
    ReviewJson lines =
        json.enabled() ? new ReviewJson(game.number().orElse(1L), record, model.credit()) : null;
    ReviewReport report = new ReviewReport(record, lines, out());
    Review review = reviewer(record.game().start(), model).review(record.game(), report::printMove);
    report.printTotals(RatedReview.of(review, rating), model.credit());
    if (!review.isComplete()) {
      throw new CancellationException();
    }
    if (plot != null) {
      report.chart(review).save(plot);
    }
  }

  /** Whatever ends the review, the games that were finished get their table of players. */
  private void reviewRange(Path file, RecordRange range, HumanModel model)
      throws IOException, InterruptedException {
    CollectionReport report = new CollectionReport(json.enabled(), model.credit(), out());
    Reviewer reviewer = reviewer(Position.initial(), model);
    try (GameInput records = game.input().open(file);
        ParallelReviews reviews =
            new ParallelReviews(one -> RatedReview.of(reviewer.review(one), rating), jobs)) {
      long count = 0;
      for (; count < range.last(); count++) {
        long number = count + 1;
        GameRecord record;
        try {
          record = records.read().orElse(null);
        } catch (IllegalArgumentException damaged) {
          if (number >= range.first()) {
            reviews.finish();
            bad.skip(ErrorMessages.describe(damaged));
          }
          continue;
        }
        if (record == null) {
          break;
        }
        if (number >= range.first()) {
          reviews.add(
              record.game(),
              review -> report.printGame(number, record, review),
              failure -> bad.skip("game " + number + ": " + ErrorMessages.describe(failure)));
        }
      }
      reviews.finish();
      range.requireIn(file, count);
    } finally {
      report.printPlayers();
    }
  }

  private Reviewer reviewer(Position start, HumanModel model) {
    Optional<String> fault =
        rating == null ? Optional.empty() : ModelOption.fault(model, rating, start.shape());
    if (fault.isPresent()) {
      throw usageError(fault.get());
    }
    Engine judge = engine.engine(limits.hasTimeOrNodes() || modelOption.isGiven(), start);
    Reviewer reviewer =
        modelOption.isGiven() ? Reviewer.of(judge).withModel(model) : Reviewer.of(judge);
    if (limits.isLimited()) {
      reviewer = reviewer.withLimits(limits.limits(Limits.none()).withSolveFrom(0));
    }
    reviewer = limits.solveFrom().map(reviewer::withSolveFrom).orElse(reviewer);
    if (selectiveFrom != null || limits.solveFrom().isPresent() || !engine.isSelective()) {
      reviewer = reviewer.withSelectiveFrom(selectiveFrom == null ? 0 : selectiveFrom);
    }
    reviewer = confidence == null ? reviewer : reviewer.withConfidence(confidence);
    return reviewer.withBook(
        (games == null ? book.load(start.shape()) : book.load()).orElseGet(OpeningBook::bundled));
  }
}
