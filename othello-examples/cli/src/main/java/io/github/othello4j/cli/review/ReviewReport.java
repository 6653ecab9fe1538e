package io.github.othello4j.cli.review;

import io.github.othello4j.cli.output.Json;
import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows a review as it goes: as a table, as JSON or as a chart. */
final class ReviewReport {
  private record MoveJson(
      @Nullable Integer number,
      String side,
      Move move,
      double score,
      Move best,
      double bestScore,
      List<Move> line,
      double loss,
      boolean exact) {}

  private record TotalsJson(boolean complete, SideJson black, SideJson white) {}

  private record SideJson(
      @Nullable String player, double totalLoss, double meanLoss, int mistakes) {}

  /** Smaller losses are within the error of an estimate. */
  private static final int MISTAKE_DISCS = 4;

  private static final int BLUNDER_DISCS = 12;
  private static final int SHOWN_MOVES = 8;

  private final GameRecord record;
  private final boolean json;
  private final PrintWriter out;
  private boolean headed;

  ReviewReport(GameRecord record, boolean json, PrintWriter out) {
    this.record = record;
    this.json = json;
    this.out = out;
  }

  void printMove(ReviewedMove move) {
    if (json) {
      out.println(Json.line(asJson(move)));
      return;
    }
    if (!headed) {
      printRow("", "Side", "Move", "Score", "Best", "Loss", "", "Best line");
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
        loss >= BLUNDER_DISCS ? "??" : loss >= MISTAKE_DISCS ? "?" : "",
        move.best().line().stream()
            .limit(SHOWN_MOVES)
            .map(Move::toString)
            .collect(Collectors.joining(" ")));
  }

  private void printRow(Object... cells) {
    out.println(String.format(Locale.ROOT, "%2s  %-5s  %-4s %7s %7s %6s %-2s  %s", cells));
  }

  private MoveJson asJson(ReviewedMove move) {
    return new MoveJson(
        move.played().move().isPass() ? null : number(move),
        lowerCase(move.side()),
        move.played().move(),
        move.played().score().discs(),
        move.best().move(),
        move.best().score().discs(),
        move.best().line(),
        move.loss(),
        move.isExact());
  }

  private SideJson asJson(Review review, Side side) {
    return new SideJson(
        record.player(side).orElse(null),
        review.totalLoss(side),
        review.meanLoss(side),
        review.mistakes(side, MISTAKE_DISCS).size());
  }

  void printTotals(Review review) {
    if (json) {
      TotalsJson totals =
          new TotalsJson(
              review.isComplete(), asJson(review, Side.BLACK), asJson(review, Side.WHITE));
      out.println(Json.line(totals));
      return;
    }
    out.println();
    for (Side side : Side.values()) {
      out.println(
          String.format(
              Locale.ROOT,
              "%s lost %.2f discs, %.2f a move; mistakes of %d or more: %d",
              name(side),
              review.totalLoss(side),
              review.meanLoss(side),
              MISTAKE_DISCS,
              review.mistakes(side, MISTAKE_DISCS).size()));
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

  /** Players count discs placed, not passes. */
  private int number(ReviewedMove move) {
    int emptyAfter = move.position().play(move.played().move()).emptyCount();
    return record.game().start().emptyCount() - emptyAfter;
  }

  private String name(Side side) {
    return side + record.player(side).map(player -> " (" + player + ")").orElse("");
  }

  private static String lowerCase(Side side) {
    return side.name().toLowerCase(Locale.ROOT);
  }
}
