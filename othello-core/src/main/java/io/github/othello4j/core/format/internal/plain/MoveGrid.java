package io.github.othello4j.core.format.internal.plain;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.notation.CellLexer;
import io.github.othello4j.core.internal.notation.Characters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A score sheet: eight rows in which each square has the number of the move played there, or a
 * mark.
 *
 * @param entries what stands on each square, from a1 on
 * @param lineCount how many lines it takes
 */
record MoveGrid(List<String> entries, int lineCount) implements Beginning {
  private static final int LONGEST_ROW = 80;
  private static final Pattern GAPS = Pattern.compile("[\\s|│,;]+");

  /** Finds one that begins on the first of some lines. */
  static @Nullable MoveGrid find(List<TextLine> lines) {
    if (!lines.get(0).runs().isEmpty()) {
      return null;
    }
    List<String> entries = new ArrayList<>();
    int count = 0;
    for (; count < lines.size() && entries.size() < 64; count++) {
      String line = lines.get(count).text();
      List<String> row = row(line, entries.size() / 8 + 1);
      if (row.isEmpty() && (count == 0 || !Diagram.isRule(line))) {
        return null;
      }
      entries.addAll(row);
    }
    boolean found =
        entries.size() == 64
            && (entries.contains("1") || entries.contains("01"))
            && entries.stream().anyMatch(e -> e.length() > 1 || !Characters.isNumber(e));
    return found ? new MoveGrid(entries, count) : null;
  }

  Game game() {
    TreeMap<Integer, Square> squares = new TreeMap<>();
    for (Square square : Square.values()) {
      String entry = entries.get(square.index());
      int number = Characters.isNumber(entry) ? Integer.parseInt(entry) : 0;
      if (number > 0 && squares.put(number, square) != null) {
        throw new FormatFault("the grid has move " + entry + " twice");
      }
    }
    Game game = Game.initial();
    for (int number = 1; number <= squares.lastKey(); number++) {
      Square square = squares.get(number);
      if (square == null) {
        throw new FormatFault("the grid lacks move " + number);
      }
      game = game.playRecorded(Move.of(square));
    }
    return game;
  }

  /** Returns eight entries without the row's own number at either end, or none. */
  private static List<String> row(String line, int number) {
    if (line.length() > LONGEST_ROW) {
      return List.of();
    }
    List<String> words = new ArrayList<>(Arrays.asList(GAPS.split(line, -1)));
    words.removeIf(String::isEmpty);
    String label = Integer.toString(number);
    if (words.size() > 8 && words.get(0).equals(label)) {
      words.remove(0);
    }
    if (words.size() > 8 && words.get(8).equals(label)) {
      words.remove(8);
    }
    boolean row = words.size() == 8 && words.stream().allMatch(MoveGrid::isEntry);
    return row ? words : List.of();
  }

  /** A move number, or a mark of one or two signs or discs. */
  private static boolean isEntry(String word) {
    boolean mark = word.chars().allMatch(c -> CellLexer.isCell(c) || !Character.isLetterOrDigit(c));
    return word.length() <= 2 && (mark || Characters.isNumber(word));
  }
}
