package io.github.othello4j.core;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Token;
import org.jspecify.annotations.Nullable;

/** A disc placed on a square, or a pass. Immutable. */
public final class Move {
  /** The move of a player who cannot place a disc. */
  public static final Move PASS = new Move(null);

  private static final Move[] PLACEMENTS = new Move[64];

  static {
    for (Square square : Square.values()) {
      PLACEMENTS[square.index()] = new Move(square);
    }
  }

  private final @Nullable Square square;
  private final String name;

  private Move(@Nullable Square square) {
    this.square = square;
    this.name = square == null ? "pass" : square.toString();
  }

  /**
   * {@return the move that places a disc on a square}
   *
   * @param square where the disc goes
   */
  public static Move of(Square square) {
    return PLACEMENTS[square.index()];
  }

  /**
   * {@return the move that a text names}
   *
   * @param text a square such as {@code f5}, or {@code pass}, {@code pa}, {@code ps}, {@code pp} or
   *     {@code --}, in any letter case
   * @throws NotationException if it is none of these
   */
  public static Move parse(String text) {
    Token move = MoveLexer.move(Backports.strip(text));
    if (move == null) {
      throw new NotationException(
          Messages.quote(text) + " is not a move: expected a1 to h8, or pass");
    }
    return of(move);
  }

  static Move of(Token move) {
    return move.is(Token.Kind.PASS) ? PASS : PLACEMENTS[move.square()];
  }

  /** {@return whether this is {@link #PASS}} */
  public boolean isPass() {
    return square == null;
  }

  /**
   * {@return where the disc goes}
   *
   * @throws IllegalStateException if this is a pass
   */
  public Square square() {
    if (square == null) {
      throw new IllegalStateException("a pass has no square");
    }
    return square;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move move && square == move.square;
  }

  @Override
  public int hashCode() {
    return square == null ? 64 : square.index();
  }

  /** {@return the square in lower case, such as {@code f5}, or {@code pass}} */
  @Override
  public String toString() {
    return name;
  }
}
