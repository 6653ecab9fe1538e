package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Symmetry;

/**
 * Two neighbouring tables of one kind, or one alone, whose indices are found together. An index is
 * a sum over squares, so each row of a bitboard adds one precomputed term to all 16 of them. A term
 * has 32 bits for each view: 16 for the first table, and then 16 for the second.
 */
final class TablePair {
  /** The length of a term. */
  static final int WORDS = 4;

  private static final long BOTH_VIEWS = 1L << 32 | 1;
  private static final long LOW_HALVES = 0xffff * BOTH_VIEWS;

  final TableKind kind;

  /** The first of the two. */
  final int table;

  /** The first row of each. */
  final int firstRow;

  final int secondRow;

  /** For each row of the board, and each of its 256 contents. */
  final long[] terms = new long[8 * 256 * WORDS];

  TablePair(Layout layout, int table, int count) {
    this.kind = layout.kinds[table];
    this.table = table;
    this.firstRow = layout.firstRows[table];
    this.secondRow = layout.firstRows[table + 1];
    for (int half = 0; half < count; half++) {
      addSquares(layout, layout.patterns[table + half], half);
    }
    for (int entry = 0; entry < 8 * 256; entry++) {
      int lowest = entry & 0xff & -entry;
      int alone = (entry & ~0xff) | lowest;
      for (int word = 0; alone != entry && word < WORDS; word++) {
        terms[entry * WORDS + word] =
            terms[alone * WORDS + word] + terms[(entry - lowest) * WORDS + word];
      }
    }
  }

  /** Sets the terms of the rows that hold one square. */
  private void addSquares(Layout layout, long pattern, int half) {
    for (int view = 0; view < Layout.VIEWS; view++) {
      Symmetry symmetry = layout.view(view);
      long digit = 1L << (32 * (view & 1) + 16 * half);
      for (long rest = pattern; rest != 0; rest &= rest - 1, digit *= kind.states) {
        long seen = symmetry.apply(rest & -rest, layout.board);
        terms[term(seen, Long.numberOfTrailingZeros(seen) / 8) + view / 2] += digit;
      }
    }
  }

  /** Where the term of one row of a bitboard starts. */
  static int term(long squares, int row) {
    return (256 * row + ((int) (squares >>> (8 * row)) & 0xff)) * WORDS;
  }

  /** Writes both tables' rows, view by view, each times {@code rowSize}. */
  void select(long[] bitboards, int rowSize, int[] rows) {
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    for (int i = kind.from; i < kind.to; i++) {
      long squares = bitboards[i];
      sum0 *= 2;
      sum1 *= 2;
      sum2 *= 2;
      sum3 *= 2;
      for (int row = 0; row < 8 * 256 * WORDS; row += 256 * WORDS, squares >>>= 8) {
        int at = row + ((int) squares & 0xff) * WORDS;
        sum3 += terms[at + 3];
        sum0 += terms[at];
        sum1 += terms[at + 1];
        sum2 += terms[at + 2];
      }
    }
    int at = table * Layout.VIEWS;
    unpack(sum3, rowSize, rows, at + 6);
    unpack(sum0, rowSize, rows, at);
    unpack(sum1, rowSize, rows, at + 2);
    unpack(sum2, rowSize, rows, at + 4);
  }

  private void unpack(long indices, int rowSize, int[] rows, int at) {
    long first = ((indices & LOW_HALVES) + firstRow * BOTH_VIEWS) * rowSize;
    long second = (((indices >>> 16) & LOW_HALVES) + secondRow * BOTH_VIEWS) * rowSize;
    rows[at + Layout.VIEWS + 1] = (int) (second >>> 32);
    rows[at] = (int) first;
    rows[at + 1] = (int) (first >>> 32);
    rows[at + Layout.VIEWS] = (int) second;
  }
}
