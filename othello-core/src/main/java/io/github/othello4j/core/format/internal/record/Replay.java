package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Typos;

/** Plays a format's moves for the sides that it names, and says at which move a fault is. */
public final class Replay {
  private Replay() {}

  /** Plays the move that a text names. */
  public static Game play(Game game, Side side, String move) {
    if (MoveLexer.move(Backports.strip(move)) == null) {
      throw new FormatFault(Typos.notAMove(nextNumber(game), move));
    }
    return play(game, side, Move.parse(move));
  }

  /** Plays for a side, which must be to move once any forced pass is made. */
  public static Game play(Game before, Side side, Move move) {
    Game game = side == before.position().sideToMove() ? before : before.passIfForced();
    if (side != game.position().sideToMove() && !game.position().isOver()) {
      throw failure(game, side + " plays " + move + ", but it is " + side.opponent() + "'s turn");
    }
    // A side that is stuck may only pass: its square must not become the other side's move.
    return move.isPass() ? game.playRecorded(move) : game.play(move);
  }

  /** Returns an error about the next move of a game. */
  public static FormatFault failure(Game game, String problem) {
    return new FormatFault("move " + nextNumber(game) + ": " + problem);
  }

  private static int nextNumber(Game game) {
    return game.start().emptyCount() - game.position().emptyCount() + 1;
  }
}
