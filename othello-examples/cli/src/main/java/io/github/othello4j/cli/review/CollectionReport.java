package io.github.othello4j.cli.review;

import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.play.Review;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Shows the reviews of many games: a row for each as it arrives, and then one for each player. */
final class CollectionReport {
  private static final String GAME_ROW = "%5s  %-24s %7s  %-24s %7s  %6s  %9s  %s";
  private static final String PLAYER_ROW = "%-24s %5s %9s %6s %9s %9s %9s %5s %4s %4s  %s";

  private final boolean json;
  private final String credit;
  private final PrintWriter out;
  private final Map<String, PlayerTotals> players = new TreeMap<>();

  CollectionReport(boolean json, String credit, PrintWriter out) {
    this.credit = credit;
    this.json = json;
    this.out = out;
  }

  void printGame(long number, GameRecord record, RatedReview rated) {
    Review review = rated.review();
    if (json) {
      ReviewJson lines = new ReviewJson(number, record, credit);
      review.moves().forEach(move -> out.println(lines.move(move)));
      out.println(lines.totals(rated));
    } else {
      if (players.isEmpty()) {
        printRow(
            GAME_ROW, "Game", "Black", "Loss", "White", "Loss", "Margin", "Left book", "Opening");
      }
      OptionalInt margin = record.margin(Side.BLACK);
      printRow(
          GAME_ROW,
          number,
          record.player(Side.BLACK).orElse(""),
          decimals(review.totalLoss(Side.BLACK)),
          record.player(Side.WHITE).orElse(""),
          decimals(review.totalLoss(Side.WHITE)),
          margin.isPresent() ? String.format(Locale.ROOT, "%+d", margin.getAsInt()) : "",
          review
              .leftBook()
              .map(move -> Integer.toString(MoveText.number(record.game(), move.position())))
              .orElse(""),
          review.opening().orElse(""));
    }
    for (Side side : Side.values()) {
      PlayerTotals totals = PlayerTotals.of(record, rated, side);
      players.merge(totals.player(), totals, PlayerTotals::plus);
    }
  }

  /** The player who lost least for each move comes first. */
  void printPlayers() {
    if (!json && !players.isEmpty()) {
      out.println();
      printRow(
          PLAYER_ROW,
          (Object[])
              "Player Games W-D-L Moves Loss/move Loss/game Endgame Best ? ?? Rating".split(" "));
    }
    players.values().stream()
        .sorted(Comparator.comparingDouble(PlayerTotals::meanLoss))
        .forEach(this::printPlayer);
    if (!json && players.values().stream().anyMatch(totals -> totals.rating().isPresent())) {
      out.println(MoveText.aboutRatings(credit));
    }
  }

  private void printPlayer(PlayerTotals totals) {
    if (json) {
      out.println(Json.line(totals));
      return;
    }
    printRow(
        PLAYER_ROW,
        totals.player(),
        totals.games(),
        totals.wins() + "-" + totals.draws() + "-" + totals.losses(),
        totals.moves(),
        decimals(totals.meanLoss()),
        decimals(totals.totalLoss() / totals.games()),
        decimals(totals.exactLoss() / totals.games()),
        Math.round(100.0 * totals.bestMoves() / Math.max(1, totals.moves())) + "%",
        totals.mistakes() - totals.blunders(),
        totals.blunders(),
        totals.rating().map(one -> one.isKnown() ? one.toString() : "too few moves").orElse(""));
  }

  private void printRow(String format, Object... cells) {
    out.println(String.format(Locale.ROOT, format, cells).stripTrailing());
  }

  private static String decimals(double discs) {
    return String.format(Locale.ROOT, "%.2f", discs);
  }
}
