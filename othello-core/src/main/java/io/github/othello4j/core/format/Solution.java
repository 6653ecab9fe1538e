package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/** A claim about perfect play: Black's margin once a game is down to so many empty squares. */
record Solution(int empties, int blackMargin, Map<Move, Integer> moveScores) {
  static final Solution NONE = new Solution(-1, 0, Map.of());

  static Solution ofMoves(Position position, Map<Move, Integer> scores) {
    if (scores.isEmpty()) {
      return NONE;
    }
    scores.keySet().forEach(position::play); // Refuses an illegal move, saying why.
    int best = Collections.max(scores.values());
    int blackMargin = position.sideToMove() == Side.BLACK ? best : -best;
    return new Solution(position.emptyCount(), blackMargin, Collections.unmodifiableMap(scores));
  }

  Optional<Position> positionIn(Game game) {
    if (!moveScores.isEmpty()) {
      return Optional.of(game.position());
    }
    if (empties < game.position().emptyCount() || empties > game.start().emptyCount()) {
      return Optional.empty();
    }
    Game earlier = game;
    while (earlier.position().emptyCount() < empties) {
      earlier = earlier.undo();
    }
    return Optional.of(earlier.passIfForced().position()).filter(position -> !position.isOver());
  }

  int scoreFor(Side side) {
    return side == Side.BLACK ? blackMargin : -blackMargin;
  }
}
