package io.github.othello4j.search.human;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.PositionHash;
import io.github.othello4j.search.internal.book.BookKey;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.function.IntUnaryOperator;

/**
 * The openings that people know by heart: for a position, how many players have moved to it and
 * their mean skill. Those two bytes are an entry, which is 0 for an unknown position.
 */
final class Repertoire {
  /** Few lines are shared for longer. */
  static final int FEWEST_EMPTIES = 34;

  private static final int MOST_PLAYERS = 255;
  private static final float SKILL_UNITS = 16;

  private final int[] keys;
  private final short[] entries;

  private Repertoire(int size) {
    keys = new int[size];
    entries = new short[size];
  }

  Repertoire(SortedMap<Integer, Integer> entryByKey) {
    this(entryByKey.size());
    int at = 0;
    for (int key : entryByKey.keySet()) {
      keys[at] = key;
      entries[at++] = entryByKey.getOrDefault(key, 0).shortValue();
    }
  }

  /** The same in any rotation or reflection. With 24 bits, under 1 look-up in 1,000 is false. */
  static int key(Position position) {
    BookKey key = BookKey.of(position);
    return PositionHash.of(key.mover(), key.opponent()) >>> 8;
  }

  static int entry(int players, double meanSkill) {
    return Math.min(players, MOST_PLAYERS) << 8 | ((int) Math.rint(SKILL_UNITS * meanSkill) & 0xff);
  }

  static int players(int entry) {
    return entry >>> 8 & 0xff;
  }

  static float skill(int entry) {
    return (byte) entry / SKILL_UNITS;
  }

  /** The entry after each legal move. */
  int[] familiarity(Position position) {
    return familiarity(
        position,
        key -> {
          int at = Arrays.binarySearch(keys, key);
          return at < 0 ? 0 : entries[at];
        });
  }

  static int[] familiarity(Position position, IntUnaryOperator entryOfKey) {
    List<Move> moves = position.legalMoves();
    int[] found = new int[moves.size()];
    for (int i = 0; position.emptyCount() > FEWEST_EMPTIES && i < found.length; i++) {
      found[i] = entryOfKey.applyAsInt(key(position.play(moves.get(i))));
    }
    return found;
  }

  int encodedBytes() {
    return Integer.BYTES + keys.length * (Integer.BYTES + Short.BYTES);
  }

  /** Keys are written as differences, which compress well. */
  void encode(ByteBuffer out) {
    out.putInt(keys.length);
    for (int i = 0; i < keys.length; i++) {
      out.putInt(keys[i] - (i == 0 ? 0 : keys[i - 1]));
    }
    for (short entry : entries) {
      out.putShort(entry);
    }
  }

  static Repertoire decode(ByteBuffer in) {
    Repertoire read = new Repertoire(ModelFile.length(in));
    for (int i = 0; i < read.keys.length; i++) {
      read.keys[i] = in.getInt() + (i == 0 ? 0 : read.keys[i - 1]);
    }
    for (int i = 0; i < read.keys.length; i++) {
      read.entries[i] = in.getShort();
    }
    return read;
  }
}
