package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Square;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** A {@link Layout} as text: words such as {@code 64,a1b1c1d1,moves:a1b1,access:a1b2}. */
public final class ShapeText {
  private static final String MOVES = "moves:";
  private static final String ACCESS = "access:";

  private ShapeText() {}

  /** Reads a shape. If it lacks the width, or has no pattern at all, {@code base} gives those. */
  public static Layout parse(String text, Layout base) {
    String[] words = text.replace(',', ' ').trim().split("\\s+", -1);
    if (!words[0].matches("[0-9]{1,9}")) {
      return parse(base.board, base.width, words);
    }
    int width = Integer.parseInt(words[0]);
    return words.length == 1
        ? base.withWidth(width)
        : parse(base.board, width, Arrays.copyOfRange(words, 1, words.length));
  }

  /** Reads one pattern from each word. */
  public static Layout parse(BoardShape board, int width, String... words) {
    Set<Long> discs = new LinkedHashSet<>();
    Set<Long> moves = new LinkedHashSet<>();
    Set<Long> access = new LinkedHashSet<>();
    for (String word : words) {
      Set<Long> kind = word.startsWith(MOVES) ? moves : word.startsWith(ACCESS) ? access : discs;
      if (!kind.add(Layout.squares(word.replaceFirst("^(" + MOVES + "|" + ACCESS + ")", "")))) {
        throw new IllegalArgumentException("the pattern " + word + " is given twice");
      }
    }
    return new Layout(board, width, toArray(discs), toArray(moves), toArray(access));
  }

  private static long[] toArray(Set<Long> patterns) {
    return patterns.stream().mapToLong(Long::longValue).toArray();
  }

  public static String format(Layout layout) {
    StringBuilder text = new StringBuilder().append(layout.width);
    append("", layout.patternsOf(TableKind.DISCS), text);
    append(MOVES, layout.patternsOf(TableKind.MOVES), text);
    append(ACCESS, layout.patternsOf(TableKind.ACCESS), text);
    return text.toString();
  }

  private static void append(String prefix, long[] patterns, StringBuilder text) {
    for (long pattern : patterns) {
      text.append(',').append(prefix);
      for (long rest = pattern; rest != 0; rest &= rest - 1) {
        text.append(Square.ofIndex(Long.numberOfTrailingZeros(rest)));
      }
    }
  }
}
