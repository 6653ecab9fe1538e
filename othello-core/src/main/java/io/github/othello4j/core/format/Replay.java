package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.NotationException;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;

/** Builds a game from recorded moves, whether or not its forced passes were written. */
final class Replay {
  private Game game;

  Replay(Position start) {
    this(Game.from(start));
  }

  Replay(Game start) {
    game = start;
  }

  Game game() {
    return game;
  }

  Move parse(String move) {
    try {
      return Move.parse(move);
    } catch (NotationException e) {
      throw new GameFormatException(place(), e);
    }
  }

  /** Plays for whoever can move. Passes after the end, which some programs write, are no moves. */
  void play(Move move) {
    if (!move.isPass()) {
      game = game.passIfForced().play(move);
    } else if (!game.position().isOver()) {
      game = game.play(move);
    }
  }

  void play(Side side, Move move) {
    if (side != game.position().sideToMove()) {
      game = game.passIfForced();
    }
    if (side != game.position().sideToMove() && !game.position().isOver()) {
      throw failure(side + " plays " + move + ", but it is " + side.opponent() + "'s turn");
    }
    if (!move.isPass() || !game.position().isOver()) {
      game = game.play(move);
    }
  }

  /** Returns an error about the move that comes next. */
  GameFormatException failure(String problem) {
    return new GameFormatException(place() + ": " + problem);
  }

  private String place() {
    return "move " + (game.start().emptyCount() - game.position().emptyCount() + 1);
  }
}
