package io.github.othello4j.cli.review;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.GameArgument;
import io.github.othello4j.cli.options.EngineOptions;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.options.LimitOptions;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.play.Review;
import java.io.IOException;
import java.nio.file.Path;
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
      "By default it looks 8 moves ahead, and is exact from 16 empty squares."
    },
    footer = {
      "  othello review f5d6c3d3c4f4f6b4",
      "  othello review games.pgn --game 3 --depth 12 --plot game.png"
    })
public final class ReviewCommand extends BaseCommand {
  private static final int DEFAULT_DEPTH = 8;
  private static final int DEFAULT_SOLVE_FROM = 16;

  @Mixin private GameArgument game = new GameArgument();

  @Option(
      names = "--plot",
      paramLabel = "FILE.png",
      description = "Draw Black's expected margin after each move.")
  private @Nullable Path plot;

  @Mixin private LimitOptions limits = new LimitOptions();
  @Mixin private EngineOptions engine = new EngineOptions();
  @Mixin private JsonOption json = new JsonOption();

  ReviewCommand() {}

  @Override
  public Integer call() throws IOException {
    OutputFiles.check(plot, ".png");
    GameRecord record = game.record();
    if (record.game().moves().isEmpty()) {
      throw new IllegalArgumentException("the game has no moves to review");
    }
    Limits each =
        limits
            .limits(Limits.depth(DEFAULT_DEPTH))
            .withSolveFrom(limits.solveFrom().orElse(DEFAULT_SOLVE_FROM));
    Engine reviewer = engine.engine(limits.hasTimeOrNodes());
    ReviewReport report = new ReviewReport(record, json.enabled(), out());
    Review review = Review.of(reviewer, record.game(), each, report::printMove);
    report.printTotals(review);
    if (!review.isComplete()) {
      throw new CancellationException();
    }
    if (plot != null) {
      report.chart(review).save(plot);
    }
    return 0;
  }
}
