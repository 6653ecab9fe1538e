package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.BoardShape;
import java.util.BitSet;

/** Backs a book's scores up, so that each position has the score of its best move. */
public final class Negamax {
  private final BookTable table;
  private final short[] scores;
  private final BitSet done = new BitSet();

  private Negamax(BookTable table) {
    this.table = table;
    this.scores = new short[table.slotCount()];
  }

  /** The positions and games of both tables, backed up. See {@link BookEntry#merge}. */
  public static BookTable merge(BookTable first, BookTable second) {
    BoardShape board = (first.size() > 0 ? first : second).board();
    BookTable.Builder both = first.on(board).map(entry -> entry);
    second.on(board).forEach(both::add);
    return backUp(both.build());
  }

  /** In the result, the only scored edges are leaves. */
  static BookTable backUp(BookTable table) {
    Negamax negamax = new Negamax(table);
    return table
        .map(
            entry ->
                entry.rescored(
                    negamax.score(entry.key()),
                    edge -> table.isScored(entry.key().child(edge.move()))))
        .build();
  }

  private int score(BookKey key) {
    int slot = table.slotOf(key);
    if (!done.get(slot)) {
      BookEntry entry = table.entryIn(slot);
      scores[slot] = (short) (entry == null || !entry.isScored() ? BookScores.NONE : best(entry));
      done.set(slot);
    }
    return scores[slot];
  }

  private int best(BookEntry entry) {
    int bestLeaf = BookScores.NONE;
    for (Edge edge : entry.edges()) {
      if (!table.isScored(entry.key().child(edge.move()))) {
        bestLeaf = Math.max(bestLeaf, edge.score());
      }
    }
    int[] moves = entry.key().legalMoves();
    int best = moves.length == 0 ? entry.score() : BookScores.NONE;
    // With no leaf, nothing says that the moves without links are worse than the old score.
    int unlinked = bestLeaf == BookScores.NONE ? entry.score() : bestLeaf;
    for (int move : moves) {
      int child = score(entry.key().child(move));
      best = Math.max(best, child == BookScores.NONE ? unlinked : -child);
    }
    return best;
  }
}
