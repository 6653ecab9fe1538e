package io.github.othello4j.core;

/** A move that the rules forbid. The message names the move, the place and the cause. */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The refused move, as text because exceptions are serializable. */
  private final String move;

  /** The position in which it was refused, as text. */
  private final String position;

  /** Why it was refused. */
  private final String reason;

  IllegalMoveException(Move move, Position position, String reason, String place) {
    super(position.sideToMove() + " cannot play " + move + " " + place + ": " + reason);
    this.move = move.toString();
    this.position = position.toString();
    this.reason = reason;
  }

  /** {@return the refused move} */
  public Move move() {
    return Move.parse(move);
  }

  /** {@return the position in which the move was refused} */
  public Position position() {
    return Position.parse(position);
  }

  /** {@return the cause alone, fit to show a player, such as "the square is occupied"} */
  public String reason() {
    return reason;
  }
}
