package io.github.othello4j.search.internal.ordering;

/** The squares of one node, handed out best first. A search keeps one for each ply. */
public final class MoveList {
  /** An ordering score in the upper bits and a square in the lowest six. */
  private final int[] keys = new int[64];

  private int size;
  private int taken;

  /** One list for each number of empty squares, which falls along any line of play. */
  public static MoveList[] byEmpties(int mostEmpties) {
    MoveList[] lists = new MoveList[mostEmpties + 1];
    for (int i = 0; i < lists.length; i++) {
      lists[i] = new MoveList();
    }
    return lists;
  }

  public MoveList clear() {
    size = 0;
    return this;
  }

  /** Adds a square with an ordering score within ±2^25. */
  public void add(int square, int score) {
    keys[size++] = (score << 6) | square;
  }

  public MoveList copy() {
    MoveList copy = new MoveList();
    System.arraycopy(keys, 0, copy.keys, 0, size);
    copy.size = size;
    return copy;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** Removes the square of the highest score. Most nodes need only one, so nothing is sorted. */
  public int takeBest() {
    int best = keys[--size];
    for (int i = 0; i < size; i++) {
      int key = keys[i];
      keys[i] = Math.min(key, best);
      best = Math.max(key, best);
    }
    taken = best;
    return best & 63;
  }

  /** The score of the square that was last taken. */
  public int takenScore() {
    return taken >> 6;
  }
}
