package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Typos;

/** Builds a game from a format's moves, and says at which move a fault is. */
public final class Replay {
  private Game game;

  public Replay(Position start) {
    game = Game.from(start);
  }

  public Game game() {
    return game;
  }

  /** Plays for whoever can move. */
  public void play(Move move) {
    game = game.playRecorded(move);
  }

  /** Plays the move that a text names, for a side. */
  public void play(Side side, String move) {
    if (MoveLexer.move(Backports.strip(move)) == null) {
      throw new FormatFault(Typos.notAMove(nextNumber(game), move));
    }
    play(side, Move.parse(move));
  }

  /** Plays for a side, which must be to move once any forced pass is made. */
  public void play(Side side, Move move) {
    if (side != game.position().sideToMove()) {
      game = game.passIfForced();
    }
    if (side != game.position().sideToMove() && !game.position().isOver()) {
      throw failure(side + " plays " + move + ", but it is " + side.opponent() + "'s turn");
    }
    // A side that is stuck may only pass: its square must not become the other side's move.
    game = move.isPass() ? game.playRecorded(move) : game.play(move);
  }

  /** Returns an error about the move that comes next. */
  public FormatFault failure(String problem) {
    return failure(game, problem);
  }

  /** Returns an error about the next move of a game. */
  public static FormatFault failure(Game game, String problem) {
    return new FormatFault("move " + nextNumber(game) + ": " + problem);
  }

  private static int nextNumber(Game game) {
    return game.start().emptyCount() - game.position().emptyCount() + 1;
  }
}
