package io.github.othello4j.cli.match;

import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.match.CrossTable;
import io.github.othello4j.search.match.MatchGame;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.PlayerTimes;
import io.github.othello4j.search.match.Sprt;
import io.github.othello4j.search.match.SprtResult;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints the games and results of a match, for people or as JSON. */
final class MatchReport {
  private final PrintWriter out;
  private final boolean json;

  MatchReport(PrintWriter out, boolean json) {
    this.out = out;
    this.json = json;
  }

  void game(MatchGame game) {
    if (json) {
      out.println(Json.line(MatchJson.GameLine.of(game)));
      return;
    }
    line(
        "Game %d: %s - %s, %+d%s",
        game.number(),
        game.player(Side.BLACK),
        game.player(Side.WHITE),
        game.margin(Side.BLACK),
        game.isLostOnTime() ? " on time" : game.forfeit().map(fault -> " by forfeit").orElse(""));
  }

  void table(CrossTable table) {
    int players = table.names().size();
    for (int first = 0; first < players; first++) {
      for (int second = first + 1; second < players; second++) {
        result(table.result(first, second));
        if (players > 2 && !json) {
          out.println();
        }
      }
    }
    if (players > 2 && !json) {
      crossTable(table);
    }
  }

  void result(MatchResult result) {
    if (json) {
      out.println(Json.line(MatchJson.ResultLine.of(result)));
      return;
    }
    line("%s against %s", result.firstName(), result.secondName());
    line("  Games    %d, %d distinct", result.games(), result.distinctGames());
    line("  Result   %d won, %d drawn, %d lost", result.wins(), result.draws(), result.losses());
    line(
        "  Score    %.1f%% (95%% interval %.1f%% to %.1f%%)",
        100 * result.pointShare(), 100 * result.pointShareLow(), 100 * result.pointShareHigh());
    line(
        "  Elo      %s (95%% interval %s to %s)",
        elo(result.elo()), elo(result.eloLow()), elo(result.eloHigh()));
    line("  Margin   %+.2f discs a game", result.meanMargin());
    line("  Time     %s", times(result.firstName(), result.firstTimes()));
    line("           %s", times(result.secondName(), result.secondTimes()));
    result
        .sprt()
        .ifPresentOrElse(sprt -> sprt(result, sprt), () -> line("  Verdict  %s", verdict(result)));
  }

  private void sprt(MatchResult result, SprtResult sprt) {
    Sprt test = sprt.test();
    String elo0 = plain(test.elo0());
    String elo1 = plain(test.elo1());
    line("  Pairs    %s with 0, 0.5, 1, 1.5 and 2 points", result.pairCounts());
    line(
        "  SPRT     LLR %.2f (bounds %.2f and %.2f) for H0 %s Elo and H1 %s Elo",
        sprt.logLikelihoodRatio(), test.lowerBound(), test.upperBound(), elo0, elo1);
    String lead = "accepted: the lead of " + result.firstName() + " is ";
    line(
        "  Verdict  %s",
        switch (sprt.decision()) {
          case H0 -> "H0 " + lead + "less than " + elo1 + " Elo";
          case H1 -> "H1 " + lead + "more than " + elo0 + " Elo";
          case UNDECIDED -> "undecided" + repeats(result);
        });
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  static String brief(MatchResult result) {
    return format("+%d =%d -%d", result.wins(), result.draws(), result.losses())
        + result.sprt().map(sprt -> format(" LLR %.2f", sprt.logLikelihoodRatio())).orElse("");
  }

  /** Rows are ranked by score, and the columns follow the rows. */
  private void crossTable(CrossTable table) {
    List<Integer> ranking =
        IntStream.range(0, table.names().size())
            .boxed()
            .sorted(Comparator.comparingDouble(player -> -table.pointShare(player)))
            .toList();
    StringBuilder heading = new StringBuilder("    Score");
    for (int rank = 1; rank <= ranking.size(); rank++) {
      heading.append(format("%7d ", rank));
    }
    out.println(heading.toString().stripTrailing());
    for (int rank = 1; rank <= ranking.size(); rank++) {
      int player = ranking.get(rank - 1);
      StringBuilder row =
          new StringBuilder(format("%2d %5.1f%%", rank, 100 * table.pointShare(player)));
      for (int opponent : ranking) {
        row.append(opponent == player ? "      - " : cell(table.result(player, opponent)));
      }
      out.println(row + " " + table.names().get(player));
    }
    out.println("A cell is the row's score against the column; ? marks an inconclusive one.");
  }

  private static String cell(MatchResult result) {
    return format("%7.1f%s", 100 * result.pointShare(), result.isConclusive() ? " " : "?");
  }

  private static String verdict(MatchResult result) {
    if (result.isConclusive()) {
      return (result.pointShare() > 0.5 ? result.firstName() : result.secondName())
          + " is stronger";
    }
    return "inconclusive" + repeats(result);
  }

  private static String repeats(MatchResult result) {
    return result.distinctGames() < result.games() / 2 ? ": most games were repeats" : "";
  }

  private static String elo(double points) {
    if (Double.isInfinite(points)) {
      return points > 0 ? "+inf" : "-inf";
    }
    return format("%+d", Math.round(points));
  }

  private static String times(String name, PlayerTimes times) {
    return format(
        "%s: %.2f s in all, %.3f ms a move, at most %.1f ms%s",
        name,
        millis(times.total()) / 1000,
        millis(times.perMove()),
        millis(times.longest()),
        times.lossesOnTime() == 0 ? "" : ", " + times.lossesOnTime() + " lost on time");
  }

  private static double millis(Duration time) {
    return time.toNanos() / 1e6;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void line(String pattern, Object... values) {
    out.println(format(pattern, values));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
