package io.github.othello4j.core.internal.notation;

import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of a board. Whatever their spelling, they come out as {@code X} for Black, {@code
 * O} for White, {@code -} for an empty square and {@code #} for one that is not on the board.
 */
public final class CellLexer {
  /** A board's text begins with more cells than one row has, which no word or move does. */
  private static final int MIN_CELLS = 9;

  private CellLexer() {}

  /** Returns the cell that a character stands for, or NUL. */
  public static char cell(int c) {
    return switch (c) {
      case 'X', 'x', '*', 'B', 'b', '●', '⚫' -> 'X';
      case 'O', 'o', 'W', 'w', '○', '◯', '〇', '⚪' -> 'O';
      case '-', '.', '_', '・', '･', '·', '□' -> '-';
      case '#' -> '#';
      default -> '\0';
    };
  }

  public static boolean isCell(int c) {
    return cell(c) != '\0';
  }

  /** Counts the cells that run together from an index. */
  public static int countAt(String text, int from) {
    return Characters.skip(text, from, CellLexer::isCell) - from;
  }

  /** Returns the characters of a text that should all be cells, without white space. */
  public static String withoutSpace(String text) {
    return Characters.keep(Characters.plain(text), c -> !Character.isWhitespace(c));
  }

  /** Names the board that people play with so many cells, if it is larger than 8x8. */
  public static @Nullable String largerBoard(int cells) {
    return cells == 88 ? "the octagonal board" : cells == 100 ? "a 10x10 board" : null;
  }

  public static boolean beginsWithBoard(String text) {
    int at = 0;
    for (int count = 0; count < MIN_CELLS; count++) {
      at = Characters.skip(text, at, Character::isWhitespace);
      if (!isCell(Characters.at(text, at++))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Adds cells until there are 64. They may stand in groups with spaces between them. A short group
   * that begins a word, such as the "bo" of "board", is not cells.
   *
   * @return the index after the last cell taken
   */
  public static int collect(String text, int from, StringBuilder cells) {
    int end = from;
    while (cells.length() < 64) {
      int at = Characters.skip(text, end, Character::isWhitespace);
      int count = countAt(text, at);
      if (count == 0 || (count < 8 && Characters.joinsWord(Characters.at(text, at + count)))) {
        break;
      }
      for (end = at; end < at + count && cells.length() < 64; end++) {
        cells.append(cell(text.charAt(end)));
      }
    }
    return end;
  }
}
