package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Move;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The shape of a pattern network, and where each embedding lies among its rows.
 *
 * <p>The board is seen in eight views, one for each symmetry. A view adds up one row from each
 * table, and three context rows: empty squares, and each side's mobility. A disc pattern has one
 * table, and a move pattern two, for the legal moves of each side. The first half of every {@link
 * #BLOCK} of lanes is rectified within the view, so it detects local shapes; the second half only
 * after the views are summed. A linear head for the phase reads the result.
 */
public final class Layout {
  public static final int VIEWS = 8;
  public static final int BLOCK = 32;
  public static final int PHASES = 16;
  public static final int CONTEXTS = 3;

  private static final int MAX_WIDTH = 128;
  private static final int MAX_PATTERNS = 16;
  private static final int MAX_MOBILITY = 31;
  private static final int CONTEXT_ROWS = 64 + 2 * (MAX_MOBILITY + 1);

  /** Indices have 16 bits, which hold 3^10. */
  private static final int MAX_SQUARES = 10;

  public final int width;
  final long[] discPatterns;
  final long[] movePatterns;

  /** Where each table starts, and last the number of rows. */
  public final int[] firstRows;

  /** Patterns are sets of squares, as the first view sees them. */
  public Layout(int width, long[] discPatterns, long[] movePatterns) {
    if (width < BLOCK || width > MAX_WIDTH || width % BLOCK != 0) {
      throw new IllegalArgumentException("the width must be 32, 64, 96 or 128, not " + width);
    }
    if (discPatterns.length < 1 || discPatterns.length + movePatterns.length > MAX_PATTERNS) {
      throw new IllegalArgumentException(
          "there must be 1 to " + MAX_PATTERNS + " patterns, at least one of them of discs");
    }
    this.width = width;
    this.discPatterns = discPatterns.clone();
    this.movePatterns = movePatterns.clone();
    this.firstRows = new int[discPatterns.length + 2 * movePatterns.length + 1];
    firstRows[0] = CONTEXT_ROWS;
    for (int table = 0; table < tables(); table++) {
      int move = table - discPatterns.length;
      int size = move < 0 ? states(discPatterns[table], 3) : states(movePatterns[move / 2], 2);
      firstRows[table + 1] = firstRows[table] + size;
    }
  }

  /** Reads a set of squares written as {@code a1b1c1}. */
  public static long squares(String text) {
    if (!text.matches("([a-hA-H][1-8])+")) {
      throw new IllegalArgumentException("a pattern is squares such as a1b1c1, not '" + text + "'");
    }
    return Arrays.stream(text.split("(?<=\\d)"))
        .mapToLong(name -> Move.parse(name).square().bit())
        .reduce(0, (a, b) -> a | b);
  }

  private static int states(long pattern, int base) {
    int size = Long.bitCount(pattern);
    if (size < 1 || size > MAX_SQUARES) {
      throw new IllegalArgumentException(
          "a pattern has 1 to " + MAX_SQUARES + " squares, not " + size);
    }
    return (int) Math.pow(base, size);
  }

  public int tables() {
    return firstRows.length - 1;
  }

  /** The table that reads the same squares as a table of another layout, or -1. */
  public int sameTable(Layout other, int table) {
    int move = table - other.discPatterns.length;
    if (move < 0) {
      return indexOf(other.discPatterns[table], discPatterns);
    }
    int pattern = indexOf(other.movePatterns[move / 2], movePatterns);
    return pattern < 0 ? -1 : discPatterns.length + 2 * pattern + move % 2;
  }

  private static int indexOf(long pattern, long[] patterns) {
    int index = patterns.length - 1;
    while (index >= 0 && patterns[index] != pattern) {
      index--;
    }
    return index;
  }

  public int rows() {
    return firstRows[tables()];
  }

  /** The weights of one phase's head: one a lane, then the bias. */
  public int headSize() {
    return width + 1;
  }

  public static boolean isLocal(int lane) {
    return lane % BLOCK < BLOCK / 2;
  }

  public static int phase(long mover, long opponent) {
    return emptiesRow(mover, opponent) / 4;
  }

  static int emptiesRow(long mover, long opponent) {
    return Math.min(63, Long.bitCount(~(mover | opponent)));
  }

  /** The context row of some legal moves; {@code whose} is 0 for the mover, 1 for the opponent. */
  static int mobilityRow(long moves, int whose) {
    return 64 + whose * (MAX_MOBILITY + 1) + Math.min(MAX_MOBILITY, Long.bitCount(moves));
  }

  int encodedBytes() {
    return 3 * Integer.BYTES + Long.BYTES * (discPatterns.length + movePatterns.length);
  }

  void encode(ByteBuffer out) {
    out.putInt(width).putInt(discPatterns.length).putInt(movePatterns.length);
    Arrays.stream(discPatterns).forEach(out::putLong);
    Arrays.stream(movePatterns).forEach(out::putLong);
  }

  static Layout decode(ByteBuffer in) {
    int width = in.getInt();
    int discs = in.getInt();
    int moves = in.getInt();
    return new Layout(width, decodePatterns(in, discs), decodePatterns(in, moves));
  }

  private static long[] decodePatterns(ByteBuffer in, int count) {
    if (count < 0 || count > MAX_PATTERNS) {
      throw new IllegalArgumentException("it claims " + count + " patterns");
    }
    long[] patterns = new long[count];
    for (int i = 0; i < count; i++) {
      patterns[i] = in.getLong();
    }
    return patterns;
  }
}
