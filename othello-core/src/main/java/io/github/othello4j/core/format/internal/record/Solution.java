package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A claim about perfect play: Black's margin once a game is down to so many empty squares. */
public record Solution(int empties, int blackMargin, Map<Move, Integer> moveScores) {
  public static final Solution NONE = new Solution(-1, 0, Map.of());

  /** Gives legal moves their final margins for the side to move, and sorts them best first. */
  public static Solution ofMoves(Position position, Map<Move, Integer> scores) {
    if (scores.isEmpty()) {
      return NONE;
    }
    scores.keySet().forEach(position::play); // Refuses an illegal move, saying why.
    Map<Move, Integer> sorted = new LinkedHashMap<>();
    scores.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Collections.reverseOrder()))
        .forEach(entry -> sorted.put(entry.getKey(), Outcome.checked(entry.getValue())));
    int best = Collections.max(scores.values());
    int blackMargin = position.sideToMove() == Side.BLACK ? best : -best;
    return new Solution(position.emptyCount(), blackMargin, Collections.unmodifiableMap(sorted));
  }

  public Optional<Position> positionIn(Game game) {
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

  public int scoreFor(Side side) {
    return side == Side.BLACK ? blackMargin : -blackMargin;
  }
}
