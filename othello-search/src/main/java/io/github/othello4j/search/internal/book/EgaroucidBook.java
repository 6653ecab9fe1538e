package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Egaroucid's {@code .egbk3}: a header, then each position with its value and a leaf. */
final class EgaroucidBook {
  static final String MAGIC = "DICUORAGE";

  private static final int VERSION = 3;
  private static final int RECORD_BYTES = 25;
  private static final int NO_SCORE = -126;

  private EgaroucidBook() {}

  /** Reads what follows the magic letters. */
  static BookTable read(RecordInput in) throws IOException {
    in.requireVersion("Egaroucid", in.read(1).get(), VERSION);
    int count = in.read(Integer.BYTES).getInt();
    return in.readRecords(count, table -> add(in.read(RECORD_BYTES), table));
  }

  private static void add(ByteBuffer record, BookTable.Builder table) {
    long own = record.getLong(0);
    long other = record.getLong(8);
    int value = score(record.get(16));
    int level = record.get(17);
    Edge leaf = Edge.scored(record.get(23), score(record.get(22)));
    // The leaf may be a mark for no move, or a stale move that is not legal.
    BookKey key = new BookKey(own, other, BoardShape.STANDARD);
    int[] legal = key.legalMoves();
    boolean hasLeaf = leaf.isScored() && Arrays.binarySearch(legal, leaf.move()) >= 0;
    table.add(BookEntry.checked(key, value, level, hasLeaf ? List.of(leaf) : List.of()));
    // The file leaves out the position before a pass, and one side's view of a finished game.
    if (Bitboards.moves(other, own) == 0) {
      BookKey swapped = new BookKey(other, own, BoardShape.STANDARD);
      table.add(BookEntry.checked(swapped, BookScores.negate(value), level, List.of()));
    }
  }

  private static int score(int discs) {
    return discs == NO_SCORE ? BookScores.NONE : discs * BookScores.DISC;
  }
}
