package io.github.othello4j.core.internal.notation;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.internal.notation.Token.Kind;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows the tokens of one game, and keeps the first that stands in the place of a move and is
 * nearly a square. A reader reports it if a later move is illegal or the game stays unfinished, so
 * that a typo is named and never shortens a game.
 */
public final class Typos {
  /** Some score sheets number only each row of ten moves. */
  private static final int MAX_STEP = 10;

  private final Function<String, IllegalArgumentException> failure;
  private int squares;

  /** The kind of number before the first move, if it has one. */
  private @Nullable Kind numbering;

  private int lastNumber = -1;
  private @Nullable String fault;

  /** Makes its errors, from their messages, with a function. */
  public Typos(Function<String, IllegalArgumentException> failure) {
    this.failure = failure;
  }

  /** Returns the error message for a token that stands where a move, counted from 1, should. */
  public static String notAMove(int number, String text) {
    return "move " + number + ": " + quote(text) + " is not a move (expected a1 to h8, or pass)";
  }

  /** Throws an error that names the first typo, if there was one. */
  public void check() {
    if (fault != null) {
      throw failure.apply(fault);
    }
  }

  /** Takes the token at an index, which is a move or stands among them. */
  public void see(List<Token> tokens, int index) {
    Token token = tokens.get(index);
    if (token.is(Kind.SQUARE)) {
      squares++;
    } else if (token.is(Kind.MOVE_NUMBER) || token.is(Kind.BARE_NUMBER)) {
      if (squares == 0 && numbering == null && (index == 0 || token.number() == 1)) {
        numbering = token.kind();
      }
      boolean inDoubt = token.is(Kind.BARE_NUMBER) || index == tokens.size() - 1;
      if (squares > 0 && inDoubt && token.isHalfSquare() && !isMoveNumber(tokens, index)) {
        note(token);
      }
      lastNumber = token.number();
    }
  }

  /** Keeps a token as the typo, unless there is an earlier one. */
  public void note(Token token) {
    if (fault == null && token.is(Kind.SQUARE)) {
      fault = "move " + (squares + 1) + ": " + quote(token.text()) + " does not continue the game";
    } else if (fault == null) {
      fault = notAMove(squares + 1, token.text());
    }
  }

  /**
   * Looks where the next move would stand, past any passes, move numbers and labels.
   *
   * @return a square there that is stray, garbled or half missing, or null
   */
  public @Nullable Token inPlaceOfMove(List<Token> tokens, int from) {
    boolean labelled = false;
    for (int index = from; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      labelled |= token.isLabel() || token.isSign(":"); // "Black: 33" is a count of discs.
      boolean half = token.isHalfSquare() && !labelled && !isMoveNumber(tokens, index);
      boolean stray = token.is(Kind.SQUARE) && !beginsWord(tokens, index);
      boolean joined =
          index > from && tokens.get(index - 1).isMove() && token.isJoinedTo(tokens.get(index - 1));
      if (half || stray || joined || token.is(Kind.GARBLED)) {
        return token;
      }
      if (!(token.is(Kind.PASS) || token.isNumber() || token.isLabel() || token.isSign(".:/_"))) {
        break;
      }
    }
    return null;
  }

  private static boolean beginsWord(List<Token> tokens, int index) {
    Token next = tokens.get(Math.min(index + 1, tokens.size() - 1));
    return next.is(Kind.WORD) && next.isJoinedTo(tokens.get(index));
  }

  /**
   * A number with a dot is a move number if it goes on from the game's last one, and does not stand
   * just after it. A bare one must stand before a move, and either be the next number or be in a
   * game whose first number is bare.
   */
  private boolean isMoveNumber(List<Token> tokens, int index) {
    Token token = tokens.get(index);
    if (token.is(Kind.MOVE_NUMBER)) {
      boolean second = index > 0 && tokens.get(index - 1).is(Kind.MOVE_NUMBER);
      return numbering != null && !second && token.number() <= lastNumber + MAX_STEP;
    }
    Token next = tokens.get(Math.min(index + 1, tokens.size() - 1));
    return token.is(Kind.BARE_NUMBER)
        && (next.isMove() || next.isLabel() || next.is(Kind.GARBLED) || next.isSign("."))
        && (numbering == Kind.BARE_NUMBER || token.number() == lastNumber + 1);
  }
}
