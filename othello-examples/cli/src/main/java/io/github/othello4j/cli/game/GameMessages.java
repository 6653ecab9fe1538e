package io.github.othello4j.cli.game;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Sentences that the terminal and the window share. */
public final class GameMessages {
  private GameMessages() {}

  /**
   * {@return the result, such as {@code You win 40-24}, with the winner's discs first} Empty
   * squares go to the side with more discs.
   *
   * @param end a finished game's position
   * @param isYou whether the user played a colour
   */
  public static String result(Position end, Predicate<Side> isYou) {
    int squares = Long.bitCount(end.shape().squares());
    int margin = end.margin(Side.BLACK);
    int most = (squares + Math.abs(margin)) / 2;
    Side winner = margin > 0 ? Side.BLACK : Side.WHITE;
    int winners = end.count(winner) > end.count(winner.opponent()) ? most : squares - most;
    if (margin == 0) {
      return "A draw, " + most + "-" + most;
    }
    return (isYou.test(winner) ? "You win " : winner + " wins ")
        + winners
        + "-"
        + (squares - winners);
  }

  /**
   * {@return a position's diagram, and below it what the diagram lacks to be read again} That is
   * the side to move, and the goal if it is unusual.
   *
   * @param position any
   */
  public static String diagram(Position position) {
    return position.diagram().replace("\n", System.lineSeparator())
        + position.sideToMove()
        + (position.shape().isAnti() ? " to move, anti-Othello." : " to move.");
  }

  /**
   * {@return what wins, if that is unusual}
   *
   * @param shape the board and the goal
   */
  public static Optional<String> goal(BoardShape shape) {
    return shape.isAnti() ? Optional.of("Anti-Othello: fewer discs win") : Optional.empty();
  }

  /**
   * {@return what a score rests on, such as {@code at depth 12}}
   *
   * @param exact whether it is proven
   * @param confidence that of a selective solve, if it was one
   * @param depth how far the search looked
   */
  public static String basis(boolean exact, OptionalInt confidence, int depth) {
    if (exact) {
      return "with perfect play";
    }
    return confidence.isPresent()
        ? "to the end at " + confidence.getAsInt() + "%"
        : "at depth " + depth;
  }

  /**
   * {@return why a move was refused}
   *
   * @param refused the library's exception
   */
  public static String illegalMove(IllegalMoveException refused) {
    return "You cannot play " + refused.move() + ": " + refused.reason();
  }
}
