package io.github.othello4j.core.internal.notation;

import java.util.List;
import java.util.Locale;

/** A piece of a text, as {@link MoveLexer} classes it. */
public record Token(Kind kind, String source, int start, int end) {
  /** What a token is. */
  public enum Kind {
    /** {@code f5}. */
    SQUARE,
    /** {@code --}, {@code pass}, {@code pa}, {@code ps} or {@code pp}. */
    PASS,
    /** {@code 12.}, {@code 12)} or {@code 12:}. */
    MOVE_NUMBER,
    /** {@code 12}: a move number without its dot, or a mistyped square. */
    BARE_NUMBER,
    /** {@code 0.5}, {@code 1:30} or {@code 34-30}. */
    FIGURE,
    /** A letter and a number that are no square: {@code i3}, {@code c10}, {@code 3c}. */
    GARBLED,
    /** Other letters and digits, up to the next square. */
    WORD,
    /** One character of any other kind. */
    SIGN
  }

  private static final List<String> LABELS = List.of("black", "white", "move");

  public String text() {
    return source.substring(start, end);
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  public boolean isMove() {
    return is(Kind.SQUARE) || is(Kind.PASS);
  }

  public boolean isNumber() {
    return is(Kind.MOVE_NUMBER) || is(Kind.BARE_NUMBER) || is(Kind.FIGURE);
  }

  /** Whether this is one of some signs. */
  public boolean isSign(String signs) {
    return is(Kind.SIGN) && signs.indexOf(source.charAt(start)) >= 0;
  }

  /** Whether this is a word that a score sheet puts before a move, such as Black or "W:". */
  public boolean isLabel() {
    String word = is(Kind.WORD) ? text().toLowerCase(Locale.ROOT) : "";
    return LABELS.contains(word)
        || ((word.equals("b") || word.equals("w")) && source.startsWith(":", end));
  }

  /**
   * Whether this is a column or a row with the other half wrong or missing: c, cc, 3 or 63. Prose
   * has such words and numbers too.
   */
  public boolean isHalfSquare() {
    if (is(Kind.MOVE_NUMBER) || is(Kind.BARE_NUMBER)) {
      return number() < 100 && MoveLexer.isRow('0' + number() % 10);
    }
    return is(Kind.WORD) && end - start <= 2 && MoveLexer.isColumn(source.charAt(start));
  }

  /** Whether this is in the same word as the text before it. */
  public boolean isInsideWord() {
    return Characters.joinsWord(Characters.at(source, start - 1))
        && Characters.joinsWord(source.charAt(start));
  }

  /** Whether this is letters or digits, but no move, and begins just where another token ends. */
  public boolean isJoinedTo(Token before) {
    return !isMove() && start == before.end && Characters.joinsWord(source.charAt(start));
  }

  /** Returns a square's index: 0 for a1, 63 for h8. */
  public int square() {
    return 8 * (source.charAt(start + 1) - '1') + (source.charAt(start) | ' ') - 'a';
  }

  /** Returns the value of the digits that a number begins with. */
  public int number() {
    return Integer.parseInt(
        source.substring(start, Characters.skip(source, start, Characters::isDigit)));
  }
}
