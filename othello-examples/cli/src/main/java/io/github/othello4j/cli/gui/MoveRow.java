package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.review.MoveText;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A line of the list of moves, as text. What is unknown, or does not apply, is empty.
 *
 * @param mark {@code ?} or {@code ??}
 * @param best the move that would have lost nothing
 */
record MoveRow(String number, Side side, Move move, String mark, String loss, String best) {

  /** {@return a row for each move of a game, passes included} */
  static List<MoveRow> of(Game game, BiFunction<Position, Move, Optional<ReviewedMove>> reviews) {
    List<MoveRow> rows = new ArrayList<>();
    Position position = game.start();
    for (Move move : game.moves()) {
      Optional<ReviewedMove> lost = reviews.apply(position, move).filter(m -> m.loss() >= 0.05);
      rows.add(
          new MoveRow(
              move.isPass() ? "" : Integer.toString(MoveText.number(game, position)),
              position.sideToMove(),
              move,
              lost.map(MoveText::mark).orElse(""),
              lost.map(MoveRow::loss).orElse(""),
              lost.map(reviewed -> reviewed.best().move().toString()).orElse("")));
      position = position.play(move);
    }
    return rows;
  }

  /** An estimate has a decimal, and a proof has none. */
  private static String loss(ReviewedMove move) {
    return String.format(Locale.ROOT, move.isExact() ? "%.0f" : "%.1f", move.loss());
  }
}
