package io.github.othello4j.cli.review;

import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.human.RatingEstimate;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows the review of one game as it goes: as a table, as JSON or as a chart. */
final class ReviewReport {
  private static final int SHOWN_MOVES = 8;

  private final GameRecord record;
  private final @Nullable ReviewJson json;
  private final PrintWriter out;
  private boolean headed;

  ReviewReport(GameRecord record, @Nullable ReviewJson json, PrintWriter out) {
    this.record = record;
    this.json = json;
    this.out = out;
  }

  void printMove(ReviewedMove move) {
    if (json != null) {
      out.println(json.move(move));
      return;
    }
    if (!headed) {
      printRow("", "Side", "Move", "Score", "Best", "Loss", "", "Best line", "Depth");
      headed = true;
    }
    double loss = move.loss();
    printRow(
        move.played().move().isPass() ? "" : number(move),
        move.side(),
        move.played().move(),
        move.played().score(),
        move.best().score(),
        loss == 0 ? "" : String.format(Locale.ROOT, move.isExact() ? "%.0f" : "%.2f", loss),
        MoveText.mark(move),
        MoveText.line(move.best().line(), SHOWN_MOVES),
        depth(move));
  }

  private static String depth(ReviewedMove move) {
    if (move.isExact()) {
      return "exact";
    }
    return move.confidence().isPresent()
        ? move.confidence().getAsInt() + "%"
        : Integer.toString(move.depth());
  }

  private void printRow(Object... cells) {
    out.println(String.format(Locale.ROOT, "%2s  %-5s  %-4s %7s %7s %6s %-2s  %-27s %5s", cells));
  }

  void printTotals(RatedReview rated, String credit) {
    Review review = rated.review();
    if (json != null) {
      out.println(json.totals(rated));
      return;
    }
    out.println();
    review.opening().ifPresent(name -> out.println("Opening: " + name));
    review
        .leftBook()
        .map(move -> MoveText.leftBook(record.game(), move.position(), move.played().move()))
        .ifPresent(out::println);
    review.decidingMove().ifPresent(move -> out.println(MoveText.decided(record.game(), move)));
    for (Side side : Side.values()) {
      out.println(
          String.format(
              Locale.ROOT,
              "%s lost %.2f discs, %.2f a move; mistakes of %d or more: %d",
              name(side),
              review.totalLoss(side),
              review.meanLoss(side),
              MoveText.MISTAKE_DISCS,
              review.mistakes(side, MoveText.MISTAKE_DISCS).size()));
    }
    if (!rated.ratings().isEmpty()) {
      out.println();
      rated.ratings().forEach((side, rating) -> printRating(side, rating, rated.missedBy(side)));
      out.println(MoveText.aboutRatings(credit));
    }
  }

  private void printRating(Side side, RatingEstimate rating, List<RatedReview.Missed> missed) {
    out.println(name(side) + (rating.isKnown() ? " played like a rating of " : ": ") + rating);
    for (RatedReview.Missed one : missed) {
      out.println(
          String.format(
              Locale.ROOT,
              "  %2d. %s%-2s  %3.0f%% of players rated %d find %s",
              number(one.move()),
              one.move().played().move(),
              MoveText.mark(one.move()),
              100 * one.chance(),
              one.rating(),
              one.move().best().move()));
    }
  }

  LineChart chart(Review review) {
    List<ReviewedMove> moves = review.moves();
    String title = name(Side.BLACK) + " against " + name(Side.WHITE);
    LineChart chart = new LineChart(title, "Move", "Black's expected margin (discs)");
    int exactFrom = moves.size();
    while (exactFrom > 0 && moves.get(exactFrom - 1).isExact()) {
      exactFrom--;
    }
    if (exactFrom > 0) { // One move more, so that the two lines meet.
      draw(chart, "estimate", moves.subList(0, Math.min(exactFrom + 1, moves.size())));
    }
    if (exactFrom < moves.size()) {
      draw(chart, "exact", moves.subList(exactFrom, moves.size()));
    }
    return chart.line("even", new double[] {0, number(moves.get(moves.size() - 1))}, new double[2]);
  }

  private void draw(LineChart chart, String name, List<ReviewedMove> moves) {
    chart.line(
        name,
        moves.stream().mapToDouble(this::number).toArray(),
        moves.stream().mapToDouble(move -> move.discsFor(Side.BLACK)).toArray());
  }

  /** A pass shares the number of the move before it. */
  private int number(ReviewedMove move) {
    return MoveText.number(record.game(), move.position())
        - (move.played().move().isPass() ? 1 : 0);
  }

  private String name(Side side) {
    return side + record.player(side).map(player -> " (" + player + ")").orElse("");
  }
}
