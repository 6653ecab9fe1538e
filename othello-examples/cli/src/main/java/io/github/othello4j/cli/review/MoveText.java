package io.github.othello4j.cli.review;

import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.List;
import java.util.stream.Collectors;

/** How the command and the window write a reviewed move. */
public final class MoveText {
  /** Smaller losses are within the error of an estimate. */
  static final int MISTAKE_DISCS = 4;

  static final int BLUNDER_DISCS = 12;

  private MoveText() {}

  /**
   * {@return {@code ??} for a blunder, {@code ?} for a mistake, else nothing}
   *
   * @param move the move
   */
  public static String mark(ReviewedMove move) {
    return move.loss() >= BLUNDER_DISCS ? "??" : move.loss() >= MISTAKE_DISCS ? "?" : "";
  }

  /** The line that goes below ratings. The credit comes from a file, and may be empty. */
  static String aboutRatings(String credit) {
    String whose = credit.isEmpty() ? "the model's own players" : ErrorMessages.printable(credit);
    return "Ratings, with 95% intervals, are those of " + whose + ".";
  }

  /**
   * {@return the first moves of a line, with spaces between}
   *
   * @param line the moves
   * @param most how many to show
   */
  public static String line(List<Move> line, int most) {
    return line.stream().limit(most).map(Move::toString).collect(Collectors.joining(" "));
  }

  /**
   * {@return such as {@code White left the book with 12. g4}}
   *
   * @param game the game
   * @param before the position in which it did
   * @param move what was played there
   */
  public static String leftBook(Game game, Position before, Move move) {
    return before.sideToMove() + " left the book with " + number(game, before) + ". " + move;
  }

  /**
   * {@return such as {@code White's 44. a2 decided the game}}
   *
   * @param game the game
   * @param move its deciding move
   */
  public static String decided(Game game, ReviewedMove move) {
    String numbered = number(game, move.position()) + ". " + move.played().move();
    String what = game.position().isOver() ? " decided the game" : " last changed the outcome";
    return move.side() + "'s " + numbered + what;
  }

  /**
   * {@return the number of the move that is made in a position} Players count discs placed, not
   * passes.
   *
   * @param game the game
   * @param before one of its positions
   */
  public static int number(Game game, Position before) {
    return game.start().emptyCount() - before.emptyCount() + 1;
  }
}
