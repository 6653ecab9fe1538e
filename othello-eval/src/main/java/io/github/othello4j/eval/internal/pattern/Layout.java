package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.internal.io.BoardBytes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shape of a pattern network, and where each embedding lies among its rows.
 *
 * <p>The board is seen in eight views, one for each symmetry; a board with fewer repeats them. A
 * view adds up one row from each table, and three context rows: the empty squares, and for each
 * side its mobility and discs. A pattern of discs or of access has one table, and a pattern of
 * moves two, one for each side. The first half of every {@link #BLOCK} of lanes is rectified within
 * the view, so it detects local shapes; the second half only after the views are summed. A linear
 * head for the phase reads the result.
 */
public final class Layout {
  public static final int VIEWS = 8;
  public static final int BLOCK = 32;
  public static final int PHASES = 16;
  public static final int CONTEXTS = 3;

  /**
   * A very large array starts 16 bytes into a cache line under the default collector, so skipping
   * this many bytes makes each row start where a line does.
   */
  public static final int ALIGNMENT_BYTES = 48;

  private static final int MAX_WIDTH = 128;
  private static final int MAX_PATTERNS = 16;
  private static final int MOBILITIES = 32;

  /** Discs are counted up to one less than this, which tells when a side may be wiped out. */
  private static final int DISC_COUNTS = 12;

  private static final int CONTEXT_ROWS = 64 + 2 * DISC_COUNTS * MOBILITIES;

  /** Before this version of the file, the board was 8×8 and the contexts did not count discs. */
  private static final int ANY_BOARD = 3;

  /** The kinds whose patterns a file lists. */
  private static final List<TableKind> LISTED =
      Arrays.asList(TableKind.DISCS, TableKind.MOVES, TableKind.ACCESS);

  public final BoardShape board;

  /** The board's. */
  public final long squares;

  public final int width;

  /** What each table reads, and on which squares. */
  final TableKind[] kinds;

  final long[] patterns;

  /** Where each table starts, and last the number of rows. */
  public final int[] firstRows;

  /** Patterns are sets of squares, as the first view sees them. */
  public Layout(BoardShape board, int width, long[] discs, long[] moves, long[] access) {
    if (width < BLOCK || width > MAX_WIDTH || width % BLOCK != 0) {
      throw new IllegalArgumentException("the width must be 32, 64, 96 or 128, not " + width);
    }
    if (discs.length < 1 || discs.length + moves.length + access.length > MAX_PATTERNS) {
      throw new IllegalArgumentException(
          "there must be 1 to " + MAX_PATTERNS + " patterns, at least one of them of discs");
    }
    this.board = board;
    this.squares = board.squares();
    this.width = width;
    this.kinds = new TableKind[discs.length + 2 * moves.length + access.length];
    this.patterns = new long[kinds.length];
    this.firstRows = new int[kinds.length + 1];
    firstRows[0] = CONTEXT_ROWS;
    int table = 0;
    for (long pattern : discs) {
      setTable(table++, TableKind.DISCS, pattern);
    }
    for (long pattern : moves) {
      setTable(table++, TableKind.MOVES, pattern);
      setTable(table++, TableKind.REPLIES, pattern);
    }
    for (long pattern : access) {
      setTable(table++, TableKind.ACCESS, pattern);
    }
  }

  private void setTable(int table, TableKind kind, long pattern) {
    if ((pattern & ~squares) != 0) {
      throw new IllegalArgumentException(
          "a pattern has "
              + Square.listOf(pattern & ~squares).get(0)
              + ", which is off the board "
              + board);
    }
    kinds[table] = kind;
    patterns[table] = pattern;
    firstRows[table + 1] = firstRows[table] + kind.rows(pattern);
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

  Layout withWidth(int lanes) {
    return new Layout(
        board,
        lanes,
        patternsOf(TableKind.DISCS),
        patternsOf(TableKind.MOVES),
        patternsOf(TableKind.ACCESS));
  }

  long[] patternsOf(TableKind kind) {
    return IntStream.range(0, tables())
        .filter(i -> kinds[i] == kind)
        .mapToLong(i -> patterns[i])
        .toArray();
  }

  public int tables() {
    return firstRows.length - 1;
  }

  /** The table that reads the same as a table of another layout, or -1. */
  public int sameTable(Layout other, int table) {
    for (int own = 0; own < tables(); own++) {
      if (kinds[own] == other.kinds[table] && patterns[own] == other.patterns[table]) {
        return own;
      }
    }
    return -1;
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

  /** The symmetry by which a view sees the board. */
  Symmetry view(int view) {
    List<Symmetry> symmetries = board.symmetries();
    return symmetries.get(view % symmetries.size());
  }

  public int phase(long mover, long opponent) {
    return emptiesRow(mover, opponent) / 4;
  }

  public int emptiesRow(long mover, long opponent) {
    return Math.min(63, Long.bitCount(squares & ~(mover | opponent)));
  }

  /** The context row of a side; {@code whose} is 0 for the mover, 1 for the opponent. */
  static int sideRow(long discs, long moves, int whose) {
    int counted = whose * DISC_COUNTS + Math.min(DISC_COUNTS - 1, Long.bitCount(discs));
    return 64 + counted * MOBILITIES + Math.min(MOBILITIES - 1, Long.bitCount(moves));
  }

  /** Which row of a file of some version holds a row's weights. */
  static int rowInFile(int row, int version) {
    if (version >= ANY_BOARD || row < 64) {
      return row;
    }
    return row < CONTEXT_ROWS
        ? 64 + (row - 64) / (DISC_COUNTS * MOBILITIES) * MOBILITIES + row % MOBILITIES
        : row - CONTEXT_ROWS + 64 + 2 * MOBILITIES;
  }

  /** How many rows from this one lie together in a file of any version. */
  int runFrom(int row) {
    return row < CONTEXT_ROWS ? MOBILITIES - row % MOBILITIES : rows() - row;
  }

  int encodedBytes() {
    return BoardBytes.SIZE
        + Integer.BYTES
        + LISTED.stream()
            .mapToInt(kind -> Integer.BYTES + Long.BYTES * patternsOf(kind).length)
            .sum();
  }

  void encode(ByteBuffer out) {
    BoardBytes.put(board, out);
    out.putInt(width);
    LISTED.forEach(kind -> out.putInt(patternsOf(kind).length));
    LISTED.forEach(kind -> Arrays.stream(patternsOf(kind)).forEach(out::putLong));
  }

  static Layout decode(ByteBuffer in, int version) {
    BoardShape board = version < ANY_BOARD ? BoardShape.STANDARD : BoardBytes.get(in);
    int width = in.getInt();
    int discs = in.getInt();
    int moves = in.getInt();
    int access = version == 1 ? 0 : in.getInt();
    return new Layout(
        board,
        width,
        decodePatterns(in, discs),
        decodePatterns(in, moves),
        decodePatterns(in, access));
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
