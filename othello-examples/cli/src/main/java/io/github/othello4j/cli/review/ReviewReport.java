package io.github.othello4j.cli.review;

import io.github.othello4j.cli.support.JsonLine;
import io.github.othello4j.cli.support.LineChart;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Shows a review as it goes: as a table, as JSON or as a chart. */
final class ReviewReport {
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
      out.println(asJson(move));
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

  private JsonLine asJson(ReviewedMove move) {
    return new JsonLine()
        .put("number", move.played().move().isPass() ? null : number(move))
        .put("side", lowerCase(move.side()))
        .put("move", move.played().move())
        .put("score", move.played().score().discs())
        .put("best", move.best().move())
        .put("bestScore", move.best().score().discs())
        .put("line", move.best().line())
        .put("loss", move.loss())
        .put("exact", move.isExact());
  }

  void printTotals(Review review) {
    if (json) {
      JsonLine totals = new JsonLine().put("complete", review.isComplete());
      for (Side side : Side.values()) {
        totals.put(
            lowerCase(side),
            new JsonLine()
                .put("player", record.player(side).orElse(null))
                .put("totalLoss", review.totalLoss(side))
                .put("meanLoss", review.meanLoss(side))
                .put("mistakes", review.mistakes(side, MISTAKE_DISCS).size()));
      }
      out.println(totals);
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
