package io.github.othello4j.core.internal.notation;

import io.github.othello4j.core.internal.notation.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of moves in text. It splits any text into {@link Token}s, and drops the gaps that may
 * stand between moves: separators, annotations and evaluations. It is no regular expression because
 * the grammar looks behind, which TeaVM does by searching the whole text.
 */
public final class MoveLexer {
  private static final String SEPARATORS = ",;-+|\"'–→>!?…、●○";
  private static final List<String> LINK_SEPARATORS = List.of("/", "_", "%20", "%2c");

  /** A longer name stands before its prefix. */
  private static final List<String> PASSES = List.of("--", "pass", "pa", "ps", "pp");

  private static final int MAX_DIGITS = 3;

  private final String text;

  private MoveLexer(String text) {
    this.text = text;
  }

  /** Splits a text that is {@link Characters#plain}. */
  public static List<Token> tokens(String text) {
    MoveLexer lexer = new MoveLexer(text);
    List<Token> tokens = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      Token token = lexer.tokenAt(at);
      int gapEnd = token.is(Kind.SIGN) ? lexer.gapEnd(at) : at;
      if (gapEnd == at) {
        tokens.add(token);
      }
      at = Math.max(token.end(), gapEnd);
    }
    return tokens;
  }

  /** Returns the move that is the whole of a text, or null. */
  public static @Nullable Token move(String text) {
    Token token = text.isEmpty() ? null : new MoveLexer(text).tokenAt(0);
    return token != null && token.isMove() && token.end() == text.length() ? token : null;
  }

  /** Whether a text is the name of a square. */
  public static boolean isSquare(String text) {
    return text.length() == 2 && isColumn(text.charAt(0)) && isRow(text.charAt(1));
  }

  static boolean isColumn(int c) {
    return (c | ' ') >= 'a' && (c | ' ') <= 'h';
  }

  public static boolean isRow(int c) {
    return c >= '1' && c <= '8';
  }

  private Token tokenAt(int at) {
    if (isSquareAt(at)) {
      return isExtraDigit(at + 2)
          ? token(Kind.GARBLED, at, at + 3)
          : token(Kind.SQUARE, at, at + 2);
    }
    int passEnd = passEnd(at);
    boolean afterSquare = isSquareAt(at - 2);
    if (passEnd > at && (charAt(at) == '-' || afterSquare || mayFollowMove(passEnd))) {
      return token(Kind.PASS, at, passEnd);
    }
    if (!Character.isLetterOrDigit(charAt(at))) {
      return token(Kind.SIGN, at, at + 1);
    }
    Token token = isDigitAt(at) ? number(at) : null;
    token = token == null ? garbled(at) : token;
    return token == null ? word(at) : token;
  }

  /** A number stands apart from words. Only a move number may touch a square: "1.f5d62.c3". */
  private @Nullable Token number(int at) {
    int end = digitsEnd(at);
    boolean afterWord = Characters.joinsWord(charAt(at - 1));
    if (end - at > MAX_DIGITS || Characters.joinsWord(charAt(end))) {
      return null;
    }
    if (!afterWord && ".:/-–".indexOf(charAt(end)) >= 0 && isDigitAt(end + 1)) {
      return token(Kind.FIGURE, at, digitsEnd(end + 1));
    }
    int markEnd = Characters.skip(text, end, c -> c == '.' || c == ')' || c == ':');
    if (markEnd == end) {
      return afterWord ? null : token(Kind.BARE_NUMBER, at, end);
    }
    int next = Characters.skip(text, markEnd, Character::isWhitespace);
    boolean beforeMove = isSquareAt(next) || passEnd(next) > next;
    return afterWord && !beforeMove ? null : token(Kind.MOVE_NUMBER, at, markEnd);
  }

  /** Any letter and a digit, a column and two digits, or a digit and a column. */
  private @Nullable Token garbled(int at) {
    int end = at + (isColumn(charAt(at)) && isDigitAt(at + 2) ? 3 : 2);
    boolean near =
        isDigitAt(at) ? isColumn(charAt(at + 1)) && !isSquareAt(at + 1) : isDigitAt(at + 1);
    return near && !isDigitAt(end) && mayFollowMove(end) ? token(Kind.GARBLED, at, end) : null;
  }

  private Token word(int at) {
    int end = at + 1;
    while (Character.isLetterOrDigit(charAt(end)) && !isSquareAt(end)) {
      end++;
    }
    return token(Kind.WORD, at, end);
  }

  /** Returns the end of the gap that begins with a sign, or the sign's index if it is no gap. */
  private int gapEnd(int at) {
    char sign = charAt(at);
    boolean evaluation = (sign == '+' || sign == '-') && charAt(at - 1) == ' ';
    if ((evaluation || sign == '$') && isDigitAt(at + 1)) {
      int end = digitsEnd(at + 1);
      end = charAt(end) == '.' ? digitsEnd(end + 1) : end;
      return Characters.joinsWord(charAt(end)) ? at + 1 : end;
    }
    // Links use these for other things too, so they are gaps only before a single move.
    for (String separator : LINK_SEPARATORS) {
      int next = at + separator.length();
      if (text.regionMatches(true, at, separator, 0, separator.length())) {
        int end = isSquareAt(next) ? next + 2 : passEnd(next);
        Token typo = Character.isLetter(charAt(next)) ? garbled(next) : null;
        end = end == next && typo != null ? typo.end() : end;
        return end > next && !Characters.joinsWord(charAt(end)) ? next : at;
      }
    }
    return Character.isWhitespace(sign) || SEPARATORS.indexOf(sign) >= 0 ? at + 1 : at;
  }

  /** Whether the digit after a square is one too many, as in "f55", and begins no other token. */
  private boolean isExtraDigit(int at) {
    return isDigitAt(at) && !isDigitAt(at + 1) && number(at) == null && garbled(at) == null;
  }

  /** Whether the letters of a word end here, or another move could begin. */
  private boolean mayFollowMove(int at) {
    return !Character.isLetter(charAt(at)) || isDigitAt(at + 1) || passEnd(at) > at;
  }

  private int passEnd(int at) {
    if (charAt(at) == '-' || (charAt(at) | ' ') == 'p') {
      for (String name : PASSES) {
        if (text.regionMatches(true, at, name, 0, name.length())) {
          return at + name.length();
        }
      }
    }
    return at;
  }

  private boolean isSquareAt(int at) {
    return isColumn(charAt(at)) && isRow(charAt(at + 1));
  }

  private boolean isDigitAt(int at) {
    return Characters.isDigit(charAt(at));
  }

  private int digitsEnd(int at) {
    return Characters.skip(text, at, Characters::isDigit);
  }

  private char charAt(int at) {
    return Characters.at(text, at);
  }

  private Token token(Kind kind, int start, int end) {
    return new Token(kind, text, start, end);
  }
}
