package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.book.BookMove;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the board shows on a legal square while hints are on. */
record Hint(Square square, String text, boolean isBest, boolean isBook) {
  /** {@return the hints for a position: the book's where it has any, and the search's elsewhere} */
  static List<Hint> of(List<BookMove> known, List<ScoredMove> searched) {
    Map<Move, Hint> hints = new LinkedHashMap<>();
    for (ScoredMove move : searched) {
      boolean best = known.isEmpty() && move.score().equals(searched.get(0).score());
      hints.put(move.move(), new Hint(move.move().square(), text(move.score()), best, false));
    }
    for (BookMove move : known) {
      boolean best = text(move).equals(text(known.get(0)));
      hints.put(move.move(), new Hint(move.move().square(), text(move), best, true));
    }
    return List.copyOf(hints.values());
  }

  /** An estimate has a decimal and a proof has none; a bound keeps its sign of inequality. */
  private static String text(Score score) {
    return score.kind() == Score.Kind.ESTIMATE
        ? estimate(score.discs())
        : score.toString().replace(">=", "≥").replace("<=", "≤");
  }

  /** A book of games has no scores, but says how often a move was played. */
  private static String text(BookMove move) {
    return move.score().isPresent() ? estimate(move.score().getAsDouble()) : move.games() + "×";
  }

  private static String estimate(double discs) {
    return String.format(Locale.ROOT, "%+.1f", Math.round(10 * discs) / 10.0);
  }
}
