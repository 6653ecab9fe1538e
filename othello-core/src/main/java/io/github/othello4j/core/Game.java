package io.github.othello4j.core;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A starting position and the moves played from it. A pass is an entry of its own. Immutable:
 * playing and undoing return another game in constant time, and leave this one as it was.
 *
 * <pre>{@code
 * Game game = Game.parse("f5d6").play(Move.parse("c3"));
 * game.undo().transcript(); // f5d6
 * }</pre>
 */
public final class Game {
  private final @Nullable Game previous;
  private final Move lastMove;
  private final Position position;
  private final Position start;
  private final int length;

  private Game(@Nullable Game previous, Move lastMove, Position position) {
    this.previous = previous;
    this.lastMove = lastMove;
    this.position = position;
    this.start = previous == null ? position : previous.start;
    this.length = previous == null ? 0 : previous.length + 1;
  }

  /** {@return an ordinary game before its first move} */
  public static Game initial() {
    return from(Position.initial());
  }

  /**
   * {@return a game with no moves yet}
   *
   * @param start where it begins
   */
  public static Game from(Position start) {
    return new Game(null, Move.PASS, Objects.requireNonNull(start, "start"));
  }

  /**
   * {@return the game that a transcript describes} Forced passes that it omits between moves are
   * inserted; none is added after the last move.
   *
   * @param transcript moves such as {@code f5d6c3} in any letter case, with or without separators,
   *     move numbers and marks such as {@code !?}. A custom start goes before them as a board and a
   *     semicolon.
   * @throws NotationException if some of the text is not a move
   * @throws IllegalMoveException if a move is illegal
   */
  public static Game parse(String transcript) {
    return TranscriptText.parse(transcript);
  }

  /** {@return the position after the last move} */
  public Position position() {
    return position;
  }

  /** {@return the position before the first move} */
  public Position start() {
    return start;
  }

  /** {@return the moves in order, passes included, as an unmodifiable list} */
  public List<Move> moves() {
    Move[] moves = new Move[length];
    for (Game game = this; game.previous != null; game = game.previous) {
      moves[game.length - 1] = game.lastMove;
    }
    return List.of(moves);
  }

  /**
   * {@return the start and the position after each of {@link #moves()}, as an unmodifiable list}
   */
  public List<Position> positions() {
    Position[] positions = new Position[length + 1];
    for (Game game = this; game != null; game = game.previous) {
      positions[game.length] = game.position;
    }
    return List.of(positions);
  }

  /**
   * {@return this game with one more move}
   *
   * @param move a legal move of {@link #position()}
   * @throws IllegalMoveException if it is not
   */
  public Game play(Move move) {
    Position next = position.after(move);
    if (next == null) {
      // Players count discs placed, not passes.
      String place = "at move " + (start.emptyCount() - position.emptyCount() + 1);
      throw new IllegalMoveException(move, position, position.whyIllegal(move), place);
    }
    return new Game(this, move, next);
  }

  /**
   * {@return this game with the next move of a record, which may omit forced passes} If the side to
   * move is stuck, a square is played by the other side, after a pass. A pass after the end of the
   * game, which some programs write, is ignored.
   *
   * @param move a pass, or a legal move of whichever side can place a disc
   * @throws IllegalMoveException if it is illegal
   */
  public Game playRecorded(Move move) {
    Position next = position.after(move);
    if (next != null) {
      return new Game(this, move, next);
    }
    return move.isPass() && position.isOver() ? this : passIfForced().play(move);
  }

  /** {@return this game with a pass added if the side to move is stuck, else this game} */
  public Game passIfForced() {
    return position.mustPass() ? play(Move.PASS) : this;
  }

  /**
   * {@return this game without its last entry, which may be a pass}
   *
   * @throws IllegalStateException if no move has been played
   */
  public Game undo() {
    if (previous == null) {
      throw new IllegalStateException("there is no move to undo");
    }
    return previous;
  }

  /**
   * {@return this game as it was before a side last placed a disc, or nothing if it never did} That
   * is what an undo button wants: it goes back across the replies and any passes.
   *
   * @param side whose move to take back
   */
  public Optional<Game> takeBack(Side side) {
    Objects.requireNonNull(side, "side");
    for (Game game = this; game.previous != null; game = game.previous) {
      if (game.previous.position.sideToMove() == side && !game.lastMove.isPass()) {
        return Optional.of(game.previous);
      }
    }
    return Optional.empty();
  }

  /**
   * {@return the moves in lower case without passes, such as {@code f5d6c3}} A custom start comes
   * first, as a board and a semicolon. {@link #parse} restores all but a final pass.
   */
  public String transcript() {
    StringBuilder text = new StringBuilder();
    if (!start.equals(Position.initial())) {
      text.append(start).append(';');
    }
    for (Move move : moves()) {
      if (!move.isPass()) {
        text.append(move);
      }
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Game that && start.equals(that.start) && moves().equals(that.moves());
  }

  @Override
  public int hashCode() {
    return 31 * position.hashCode() + length;
  }

  /** {@return the {@link #transcript()}} */
  @Override
  public String toString() {
    return transcript();
  }
}
