package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.eval.internal.Vectors;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the row that a position selects from every table in every view. That takes no branch and no
 * state, which suits a search that jumps between positions.
 */
public final class PatternIndexer {
  private final Layout layout;
  private final TablePair[] pairs;
  private final int rowSize;

  /** Rows are given as their number times {@code rowSize}, which spares a kernel that work. */
  public PatternIndexer(Layout layout, int rowSize) {
    List<TablePair> found = new ArrayList<>();
    for (int table = 0; table < layout.tables(); ) {
      boolean two = table + 1 < layout.tables() && layout.kinds[table + 1] == layout.kinds[table];
      int count = two ? 2 : 1;
      found.add(new TablePair(layout, table, count));
      table += count;
    }
    this.pairs = found.toArray(new TablePair[0]);
    this.layout = layout;
    this.rowSize = rowSize;
  }

  public void index(long mover, long opponent, PatternIndices into) {
    long moves = Bitboards.moves(mover, opponent) & layout.squares;
    long replies = Bitboards.moves(opponent, mover) & layout.squares;
    TableKind.fill(mover, opponent, moves, replies, into.bitboards);
    // A lone table also writes eight unused entries. The next pair overwrites them, or they fall in
    // the spare room.
    for (TablePair pair : pairs) {
      if (Vectors.isEnabled()) {
        VectorKernel.select(pair, into.bitboards, rowSize, into.rows);
      } else {
        pair.select(into.bitboards, rowSize, into.rows);
      }
    }
    into.emptiesRow = layout.emptiesRow(mover, opponent) * rowSize;
    into.moverRow = Layout.sideRow(mover, moves, 0) * rowSize;
    into.opponentRow = Layout.sideRow(opponent, replies, 1) * rowSize;
  }
}
