package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Square;
import java.util.LinkedHashSet;
import java.util.Set;

/** A {@link Layout} as text: words such as {@code 64,a1b1c1d1,a1b2c3,moves:a1b1}. */
public final class ShapeText {
  private static final String MOVES = "moves:";

  private ShapeText() {}

  /** Reads a shape. If it lacks the width, or has no pattern at all, {@code base} gives those. */
  public static Layout parse(String text, Layout base) {
    String[] words = text.replace(',', ' ').trim().split("\\s+", -1);
    boolean hasWidth = words[0].matches("[0-9]{1,9}");
    int width = hasWidth ? Integer.parseInt(words[0]) : base.width;
    if (hasWidth && words.length == 1) {
      return new Layout(width, base.discPatterns, base.movePatterns);
    }
    Set<Long> discs = new LinkedHashSet<>();
    Set<Long> moves = new LinkedHashSet<>();
    for (int i = hasWidth ? 1 : 0; i < words.length; i++) {
      boolean ofMoves = words[i].startsWith(MOVES);
      long pattern = Layout.squares(words[i].substring(ofMoves ? MOVES.length() : 0));
      if (!(ofMoves ? moves : discs).add(pattern)) {
        throw new IllegalArgumentException("the pattern " + words[i] + " is given twice");
      }
    }
    return new Layout(width, toArray(discs), toArray(moves));
  }

  private static long[] toArray(Set<Long> patterns) {
    return patterns.stream().mapToLong(Long::longValue).toArray();
  }

  public static String format(Layout layout) {
    StringBuilder text = new StringBuilder().append(layout.width);
    for (long pattern : layout.discPatterns) {
      appendSquares(pattern, text.append(','));
    }
    for (long pattern : layout.movePatterns) {
      appendSquares(pattern, text.append(',').append(MOVES));
    }
    return text.toString();
  }

  private static void appendSquares(long pattern, StringBuilder text) {
    for (long rest = pattern; rest != 0; rest &= rest - 1) {
      text.append(Square.ofIndex(Long.numberOfTrailingZeros(rest)));
    }
  }
}
