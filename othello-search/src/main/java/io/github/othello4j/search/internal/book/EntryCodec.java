package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.BoardShape;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The bytes of an entry, the same in memory and in a file. docs/book.md has the layout. */
final class EntryCodec {
  /** More than an entry takes with 64 moves and the largest counts. */
  static final int MAX_BYTES = 4096;

  private static final int HAS_GAMES = 0x80;

  private EntryCodec() {}

  static void write(BookEntry entry, ByteBuffer out) {
    writeKey(entry.key(), out);
    out.putShort((short) entry.score()).put((byte) entry.depth()).put((byte) entry.edges().size());
    for (Edge edge : entry.edges()) {
      ResultCounts tally = edge.tally();
      out.put((byte) (edge.move() | (tally.games() > 0 ? HAS_GAMES : 0)));
      out.putShort((short) edge.score());
      if (tally.games() > 0) {
        writeCount(tally.games(), out);
        writeCount(tally.wins(), out);
        writeCount(tally.draws(), out);
        writeCount(tally.losses(), out);
      }
    }
  }

  static BookEntry read(ByteBuffer in, BoardShape board) {
    BookKey key = readKey(in, board);
    int score = in.getShort();
    int depth = in.get();
    int count = in.get() & 0xff;
    List<Edge> edges = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      int head = in.get() & 0xff;
      int moveScore = in.getShort();
      ResultCounts tally =
          (head & HAS_GAMES) == 0
              ? ResultCounts.NONE
              : new ResultCounts(readCount(in), readCount(in), readCount(in), readCount(in));
      edges.add(new Edge(head & ~HAS_GAMES, moveScore, tally));
    }
    return new BookEntry(key, score, depth, edges);
  }

  /** The occupied squares, then a bit for each disc that says whether it is the mover's. */
  private static void writeKey(BookKey key, ByteBuffer out) {
    long rest = key.mover() | key.opponent();
    out.putLong(rest);
    while (rest != 0) {
      int owners = 0;
      for (int bit = 0; bit < Byte.SIZE; bit++, rest &= rest - 1) {
        owners |= (key.mover() & Long.lowestOneBit(rest)) != 0 ? 1 << bit : 0;
      }
      out.put((byte) owners);
    }
  }

  static BookKey readKey(ByteBuffer in, BoardShape board) {
    long occupied = in.getLong();
    long mover = 0;
    for (long rest = occupied; rest != 0; ) {
      int owners = in.get();
      for (int bit = 0; bit < Byte.SIZE; bit++, rest &= rest - 1) {
        mover |= Long.lowestOneBit(rest) & -(long) (owners >> bit & 1);
      }
    }
    return new BookKey(mover, occupied ^ mover, board);
  }

  /** Unsigned LEB128. */
  private static void writeCount(long count, ByteBuffer out) {
    long rest = count;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      out.put((byte) (rest | 0x80));
    }
    out.put((byte) rest);
  }

  private static long readCount(ByteBuffer in) {
    long count = 0;
    for (int shift = 0; shift < Long.SIZE - 1; shift += 7) {
      int next = in.get();
      count |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return count;
      }
    }
    throw new IllegalArgumentException("a count of games is too large");
  }
}
