package io.github.othello4j.core.internal;

/** Spellings that every reader of moves and boards accepts. */
public final class Notation {
  /** A regular expression for a pass, to be matched in any letter case. */
  public static final String PASS = "pass|pa|ps|pp|--";

  private static final char FIRST_FULL_WIDTH = '\uFF01';
  private static final char LAST_FULL_WIDTH = '\uFF5E';

  private Notation() {}

  /**
   * Turns full-width letters, digits and signs into ASCII, and other spaces and invisible marks
   * into the plain space. Each character keeps its index.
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

  /**
   * Returns what a character stands for on a board: X, O, - for an empty square, # for one off the
   * board, or 0 if it is no cell.
   */
  public static char cell(char c) {
    return switch (c) {
      case 'X', 'x', '*', 'B', 'b', '●', '⚫' -> 'X';
      case 'O', 'o', 'W', 'w', '○', '◯', '〇', '⚪' -> 'O';
      case '-', '.', '_', '・', '･', '·', '□' -> '-';
      case '#' -> '#';
      default -> '\0';
    };
  }
}
