package io.github.othello4j.core.internal.notation;

import java.util.function.IntPredicate;

/** What the lexers need to know about characters. */
public final class Characters {
  private static final char FIRST_FULL_WIDTH = '\uFF01';
  private static final char LAST_FULL_WIDTH = '\uFF5E';

  private Characters() {}

  /**
   * Turns full-width letters, digits and signs into ASCII, and other spaces and invisible marks
   * into the plain space. Each character keeps its index. The lexers expect text in this form.
   */
  public static String plain(String text) {
    char[] chars = text.toCharArray();
    for (int at = 0; at < chars.length; at++) {
      char c = chars[at];
      if (c >= FIRST_FULL_WIDTH && c <= LAST_FULL_WIDTH) {
        chars[at] = (char) (c - FIRST_FULL_WIDTH + '!');
      } else if (c > '~'
          && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT)) {
        chars[at] = ' ';
      }
    }
    return new String(chars);
  }

  /** Returns the character at an index, or NUL outside the text. */
  public static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : '\0';
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Japanese and Chinese put no spaces between words, so only ASCII joins text into one word. */
  public static boolean joinsWord(char c) {
    return c <= 'z' && Character.isLetterOrDigit(c);
  }

  /** Whether a text is one or more ASCII digits. */
  public static boolean isNumber(String text) {
    return !text.isEmpty() && isAllOf(text, "0123456789");
  }

  /** Whether a text, which may be empty, has no characters but some given ones. */
  public static boolean isAllOf(String text, String allowed) {
    return skip(text, 0, c -> allowed.indexOf(c) >= 0) == text.length();
  }

  /** Returns the first index from a given one whose character fails a test, or the length. */
  public static int skip(String text, int from, IntPredicate test) {
    int at = from;
    while (at < text.length() && test.test(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Returns a text with only those characters that pass a test. */
  public static String keep(String text, IntPredicate test) {
    StringBuilder kept = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      if (test.test(text.charAt(at))) {
        kept.append(text.charAt(at));
      }
    }
    return kept.toString();
  }
}
