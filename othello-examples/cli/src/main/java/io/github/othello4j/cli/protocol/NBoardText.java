package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.book.BookMove;
import java.util.Locale;
import java.util.stream.Collectors;

/** How the NBoard protocol spells moves and results, the same in every locale. */
final class NBoardText {
  private NBoardText() {}

  static String move(Move move) {
    return move.isPass() ? "PA" : move.toString().toUpperCase(Locale.ROOT);
  }

  static String answer(SearchResult result) {
    String move = move(result.bestMove());
    return String.format(
        Locale.ROOT, "=== %s/%.2f/%.3f", move, result.score().discs(), seconds(result));
  }

  static String hint(ScoredMove move, SearchResult result) {
    String line = move.line().stream().map(NBoardText::move).collect(Collectors.joining());
    String certainty =
        switch (move.score().kind()) {
          case EXACT -> "100%";
          case LOWER_BOUND, UPPER_BOUND -> "100%W";
          case ESTIMATE ->
              result.confidence().isPresent()
                  ? result.confidence().getAsInt() + "%"
                  : Integer.toString(result.depth());
        };
    return String.format(Locale.ROOT, "search %s %.2f 0 %s", line, move.score().discs(), certainty);
  }

  static String answer(BookMove known) {
    return "=== " + move(known.move()) + (known.score().isPresent() ? "/" + discs(known) : "");
  }

  static String hint(BookMove known) {
    return "book "
        + move(known.move())
        + " "
        + discs(known)
        + " "
        + known.games()
        + " "
        + known.depth();
  }

  private static String discs(BookMove known) {
    return String.format(Locale.ROOT, "%.2f", known.score().orElseThrow());
  }

  static String nodeStats(SearchResult result) {
    return String.format(Locale.ROOT, "nodestats %d %.3f", result.nodes(), seconds(result));
  }

  static String analysis(int movesMade, double forBlack) {
    // Adding zero turns -0.0 into 0.0.
    return String.format(Locale.ROOT, "analysis %d %.2f", movesMade, forBlack + 0.0);
  }

  private static double seconds(SearchResult result) {
    return result.time().toNanos() / 1e9;
  }
}
