package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.internal.Vectors;

/**
 * Finds the row that a position selects from every table in every view. The indices are
 * incremental: they are updated from those of the last position with the same parity, which in a
 * search differs in about seven discs. Positions may come in any order.
 */
public final class PatternIndexer {
  /** A plane's terms: two for each square, and two of zeros for a 65th. */
  private static final int TERMS = 2 * 65;

  private static final long BOTH_VIEWS = 1L << 32 | 1;
  private static final long LOW_HALVES = 0xffff * BOTH_VIEWS;

  private final Layout layout;
  private final int rowSize;

  /** What each word gains when a square of a plane changes, by {@link #term}. */
  private final long[][] terms;

  /** The words before this are for tables that do not read the legal moves. */
  private final int firstWordOfMoves;

  /** Rows are given as their number times {@code rowSize}, which spares a kernel that work. */
  public PatternIndexer(Layout layout, int rowSize) {
    this.rowSize = rowSize;
    this.layout = layout;
    this.terms = new long[TableKind.PLANES * TERMS][word(layout.tables() + 1)];
    int discTables = 0;
    for (int table = 0; table < layout.tables(); table++) {
      discTables += layout.kinds[table] == TableKind.DISCS ? 1 : 0;
      for (int view = 0; view < Layout.VIEWS; view++) {
        addTerms(table, view);
      }
    }
    this.firstWordOfMoves = word(discTables);
  }

  /** The first of the four words of a table and its neighbour, which have 16 bits in each view. */
  static int word(int table) {
    return table / 2 * 4;
  }

  private void addTerms(int table, int view) {
    TableKind kind = layout.kinds[table];
    Symmetry symmetry = layout.view(view);
    int word = word(table) + view / 2;
    long digit = 1L << (32 * (view & 1) + 16 * (table & 1));
    for (long rest = layout.patterns[table]; rest != 0; rest &= rest - 1, digit *= kind.states) {
      long square = symmetry.apply(rest & -rest, layout.board);
      for (int plane = 0; plane < TableKind.PLANES; plane++) {
        term(plane, square, square)[word] += digit * kind.weight(plane);
        term(plane, square, 0)[word] -= digit * kind.weight(plane);
      }
    }
  }

  /** The term for the lowest of a plane's changed squares, given its new bits; zeros for none. */
  private long[] term(int plane, long changed, long bits) {
    int square = Long.numberOfTrailingZeros(changed);
    return terms[plane * TERMS + 2 * square + ((int) (bits >>> square) & 1)];
  }

  public void index(long mover, long opponent, PatternIndices into) {
    long moves = Bitboards.moves(mover, opponent) & layout.squares;
    long replies = Bitboards.moves(opponent, mover) & layout.squares;
    int parity = Long.bitCount(mover | opponent) & 1;
    long[] planes = into.planes[parity];
    long[] words = into.words[parity];
    update(words, 0, planes, 0, mover | opponent);
    update(words, 0, planes, 1, mover);
    update(words, firstWordOfMoves, planes, 2, moves);
    update(words, firstWordOfMoves, planes, 3, replies);
    if (Vectors.isEnabled()) {
      VectorKernel.unpack(words, layout.firstRows, rowSize, into.rows);
    } else {
      for (int table = 0; table < layout.tables(); table += 2) {
        unpack(words, table, into.rows);
      }
    }
    into.emptiesRow = layout.emptiesRow(mover, opponent) * rowSize;
    into.moverRow = Layout.sideRow(mover, moves, 0) * rowSize;
    into.opponentRow = Layout.sideRow(opponent, replies, 1) * rowSize;
  }

  /** Writes the rows of a table and the next. A last table alone also fills the spare room. */
  private void unpack(long[] words, int table, int[] rows) {
    long firstBase = layout.firstRows[table] * BOTH_VIEWS;
    long secondBase = layout.firstRows[table + 1] * BOTH_VIEWS;
    int at = table * Layout.VIEWS;
    unpack(words[2 * table + 3], firstBase, secondBase, rows, at + 6);
    unpack(words[2 * table], firstBase, secondBase, rows, at);
    unpack(words[2 * table + 1], firstBase, secondBase, rows, at + 2);
    unpack(words[2 * table + 2], firstBase, secondBase, rows, at + 4);
  }

  private void unpack(long indices, long firstBase, long secondBase, int[] rows, int at) {
    long first = ((indices & LOW_HALVES) + firstBase) * rowSize;
    long second = (((indices >>> 16) & LOW_HALVES) + secondBase) * rowSize;
    rows[at + Layout.VIEWS + 1] = (int) (second >>> 32);
    rows[at] = (int) first;
    rows[at + 1] = (int) (first >>> 32);
    rows[at + Layout.VIEWS] = (int) second;
  }

  /** Takes the changed squares three at a time, to pass over the words less often. */
  private void update(long[] words, int from, long[] planes, int plane, long bits) {
    long changed = bits ^ planes[plane];
    planes[plane] = bits;
    while (changed != 0) {
      long[] first = term(plane, changed, bits);
      changed &= changed - 1;
      long[] second = term(plane, changed, bits);
      changed &= changed - 1;
      long[] third = term(plane, changed, bits);
      changed &= changed - 1;
      if (Vectors.isEnabled()) {
        VectorKernel.add(words, from, first, second, third);
      } else {
        for (int i = from; i < words.length; i++) {
          words[i] += first[i] + second[i] + third[i];
        }
      }
    }
  }
}
