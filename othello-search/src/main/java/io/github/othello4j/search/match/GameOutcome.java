package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;

/** How a game went. It is over on the board unless the side to move lost on time. */
record GameOutcome(Game game, PlayerTimes black, PlayerTimes white) {
  boolean isLostOnTime() {
    return black.lossesOnTime() + white.lossesOnTime() > 0;
  }

  int margin(Side side) {
    if (!isLostOnTime()) {
      return game.position().margin(side);
    }
    int wipeOut = Long.bitCount(game.position().shape().squares());
    return times(side).lossesOnTime() > 0 ? -wipeOut : wipeOut;
  }

  PlayerTimes times(Side side) {
    return side == Side.BLACK ? black : white;
  }
}
