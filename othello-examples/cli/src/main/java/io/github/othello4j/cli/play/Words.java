package io.github.othello4j.cli.play;

import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Sentences that the terminal and the window share. */
public final class Words {
  private Words() {}

  /**
   * {@return the result, such as {@code You win 40-24}, with empty squares to the winner}
   *
   * @param end a finished game's position
   * @param seats who played
   */
  public static String result(Position end, Seats seats) {
    int squares = Long.bitCount(end.shape().squares());
    int margin = end.margin(Side.BLACK);
    int most = (squares + Math.abs(margin)) / 2;
    String score = most + "-" + (squares - most);
    Side winner = margin > 0 ? Side.BLACK : Side.WHITE;
    if (margin == 0) {
      return "A draw, " + score;
    }
    return (seats.isYou(winner) ? "You win " : winner + " wins ") + score;
  }

  /**
   * {@return why a move was refused}
   *
   * @param refused the library's exception
   */
  public static String refusal(IllegalMoveException refused) {
    return "You cannot play " + refused.move() + ": " + refused.reason();
  }

  /**
   * {@return what went wrong, for a message that does not end the program}
   *
   * @param failure anything thrown
   */
  public static String cause(Throwable failure) {
    if (failure instanceof UncheckedIOException wrapper && wrapper.getCause() != null) {
      return cause(wrapper.getCause());
    }
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
