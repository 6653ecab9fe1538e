package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import org.jspecify.annotations.Nullable;

/** How a game went. It is over on the board unless a side forfeited it or lost on time. */
record GameOutcome(Game game, PlayerTimes black, PlayerTimes white, @Nullable Forfeit forfeit) {
  record Forfeit(Side side, String reason) {}

  GameOutcome(Game game, PlayerTimes black, PlayerTimes white) {
    this(game, black, white, null);
  }

  boolean isLostOnTime() {
    return black.lossesOnTime() + white.lossesOnTime() > 0;
  }

  int margin(Side side) {
    if (forfeit == null && !isLostOnTime()) {
      return game.position().margin(side);
    }
    int wipeOut = Long.bitCount(game.position().shape().squares());
    boolean lost = forfeit == null ? times(side).lossesOnTime() > 0 : forfeit.side() == side;
    return lost ? -wipeOut : wipeOut;
  }

  PlayerTimes times(Side side) {
    return side == Side.BLACK ? black : white;
  }
}
