package io.github.othello4j.search.internal.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Edax's {@code book.dat}, version 4: a header, then each position with its links and a leaf. */
public final class EdaxBook {
  static final String MAGIC = "XADEKOOB";

  private static final int VERSION = 4;
  private static final int HEADER_BYTES = 42;

  /** Up to the links, which like the leaf are a score and a move. */
  private static final int RECORD_BYTES = 40;

  private static final int NO_MOVE = 65;
  private static final int NO_SCORE = -127;

  /** Edax's defaults: where its own growth stops, and the errors that it assumes of searches. */
  private static final int FEWEST_EMPTIES = 24;

  private static final int MIDGAME_ERROR = 2;
  private static final int ENDGAME_ERROR = 1;

  private EdaxBook() {}

  /** Reads what follows the magic letters. */
  static BookTable read(RecordInput in) throws IOException {
    ByteBuffer header = in.read(HEADER_BYTES - MAGIC.length());
    in.requireVersion("Edax", header.get(0), VERSION);
    int count = header.getInt(header.limit() - Integer.BYTES);
    return in.readRecords(count, table -> table.add(readRecord(in)));
  }

  private static BookEntry readRecord(RecordInput in) throws IOException {
    ByteBuffer record = in.read(RECORD_BYTES);
    int links = record.get(38) & 0xff;
    ByteBuffer moves = in.read(2 * (links + 1));
    List<Edge> edges = new ArrayList<>(links + 1);
    while (moves.hasRemaining()) {
      int score = fromEdax(moves.get());
      int move = moves.get() & 0xff;
      if (move != NO_MOVE) {
        edges.add(Edge.scored(move, score));
      }
    }
    int value = fromEdax(record.getShort(32));
    BookKey key = new BookKey(record.getLong(0), record.getLong(8), BoardShape.STANDARD);
    return BookEntry.checked(key, value, record.get(39), edges);
  }

  /** Writes the scored positions. */
  @SuppressWarnings("ByteBufferBackingArray") // The header is allocated here, at its exact size.
  public static void write(BookTable table, OutputStream out) throws IOException {
    int level = commonestDepth(table);
    LeafEstimator leaves = new LeafEstimator(table);
    ByteBuffer header = FileContainer.buffer(HEADER_BYTES).put(MAGIC.getBytes(US_ASCII));
    header.put((byte) VERSION).put((byte) VERSION);
    header.putLong(0); // No date, so that a book always gives the same file.
    header.putInt(level).putInt(FEWEST_EMPTIES).putInt(MIDGAME_ERROR).putInt(ENDGAME_ERROR);
    header.putInt(0).putInt(table.scoredCount()); // The verbosity, and the number of records.
    out.write(header.array());
    table.forEach(
        entry -> {
          if (entry.isScored()) {
            out.write(toRecord(entry, table, level, leaves));
          }
        });
  }

  /** Edax has one level for a whole book, and lists each record with another as a fault. */
  private static int commonestDepth(BookTable table) {
    int[] counts = new int[BookEntry.MAX_DEPTH + 1];
    table.forEach(entry -> counts[entry.depth()] += entry.isScored() ? 1 : 0);
    int commonest = 1;
    for (int depth = 2; depth < counts.length; depth++) {
      commonest = counts[depth] >= Math.max(1, counts[commonest]) ? depth : commonest;
    }
    return commonest;
  }

  /**
   * Edax follows a link without a check, so only moves to scored positions become links. It takes a
   * position's value from its links and its leaf alone, so unless every move is a link, there must
   * be a leaf.
   */
  @SuppressWarnings("ByteBufferBackingArray") // It is allocated here, at its exact size.
  private static byte[] toRecord(
      BookEntry entry, BookTable table, int level, LeafEstimator leaves) {
    List<Edge> moves = new ArrayList<>();
    Edge leaf = Edge.scored(NO_MOVE, BookScores.NONE);
    for (Edge edge : table.moves(entry)) {
      if (table.isScored(entry.key().child(edge.move()))) {
        moves.add(edge);
      } else if (edge.score() > leaf.score()) {
        leaf = edge;
      }
    }
    int links = moves.size();
    int legal = entry.key().legalMoves().length;
    if (legal == 0) {
      leaf = Edge.scored(NO_MOVE, entry.score());
    } else if (links < legal && !leaf.isScored()) {
      leaf = leaves.estimate(entry, moves);
    }
    moves.add(leaf);
    int value = toEdax(entry.score());
    ByteBuffer record = FileContainer.buffer(RECORD_BYTES + 2 * moves.size());
    record.putLong(entry.key().mover()).putLong(entry.key().opponent());
    record.putLong(0).putLong(0); // Counts of lines, which Edax works out when it backs up.
    record.putShort((short) value);
    record.putShort((short) (value - MIDGAME_ERROR)).putShort((short) (value + MIDGAME_ERROR));
    record.put((byte) links).put((byte) level);
    moves.forEach(edge -> record.put((byte) toEdax(edge.score())).put((byte) edge.move()));
    return record.array();
  }

  /** A link to a position without a score has the negation of {@link #NO_SCORE}. */
  private static int fromEdax(int discs) {
    return Math.abs(discs) == -NO_SCORE ? BookScores.NONE : discs * BookScores.DISC;
  }

  private static int toEdax(int score) {
    return score == BookScores.NONE ? NO_SCORE : BookScores.toWholeDiscs(score);
  }
}
