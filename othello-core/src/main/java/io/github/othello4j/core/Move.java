package io.github.othello4j.core;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.Notation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A disc placed on a square, or a pass. Immutable. */
public final class Move {
  /** The move of a player who cannot place a disc. */
  public static final Move PASS = new Move(null);

  private static final Move[] PLACEMENTS =
      Arrays.stream(Square.values()).map(Move::new).toArray(Move[]::new);

  private static final List<String> PASS_NAMES = List.of(Notation.PASS.split("\\|", -1));

  private final @Nullable Square square;

  private Move(@Nullable Square square) {
    this.square = square;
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
    String name = Backports.strip(text).toLowerCase(Locale.ROOT);
    if (PASS_NAMES.contains(name)) {
      return PASS;
    }
    if (name.length() == 2) {
      int column = name.charAt(0) - 'a';
      int row = name.charAt(1) - '1';
      if (column >= 0 && column < 8 && row >= 0 && row < 8) {
        return of(Square.of(column, row));
      }
    }
    throw new NotationException(
        Messages.quote(text) + " is not a move: expected a1 to h8, or pass");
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
    return square == null ? "pass" : square.toString();
  }
}
