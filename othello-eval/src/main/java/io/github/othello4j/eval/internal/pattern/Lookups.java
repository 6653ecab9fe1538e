package io.github.othello4j.eval.internal.pattern;

/** The rows that one position selects. A thread keeps one, and {@link Indexer} refills it. */
final class Lookups {
  /** Two words a table, each with the 16-bit indices of four views, and room for a whole vector. */
  final long[] indices;

  int emptiesRow;
  int moverRow;
  int opponentRow;

  Lookups(Layout layout) {
    this.indices = new long[2 * layout.tables() + 2];
  }

  int index(int table, int view) {
    return (char) (indices[2 * table + (view >> 2)] >>> (16 * (view & 3)));
  }
}
