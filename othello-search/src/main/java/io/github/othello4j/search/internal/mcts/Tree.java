package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Square;

/**
 * The search tree, shared by all threads. A node is an index, and stands for a move: its wins and
 * bounds are those of the player who made that move. Siblings are adjacent. Memory is taken a page
 * at a time, up to a cap.
 */
final class Tree {
  static final int ROOT = 0;
  static final int NONE = -1;

  /** The square of a pass. */
  static final int PASS = 64;

  /** No game is won by more. */
  private static final int WIDEST = 64;

  // The four longs of a node.
  private static final int VISITS = 0;
  private static final int WINS = 1;
  private static final int CHILDREN = 2; // first child << 8 | how many
  private static final int MOVE = 3; // prior << 32 | PENDING | square << 16 | lower << 8 | upper
  private static final int FIELDS = 4;

  private static final long PENDING = 1L << 24;
  private static final int NODE_BYTES = FIELDS * Long.BYTES;
  private static final int PAGE_NODES = PagedLongs.PAGE_SIZE / FIELDS;

  /** Wins are summed in fixed point, which can be added to atomically. */
  private static final double WIN = 1 << 24;

  private final PagedLongs nodes;
  private final int capacity;
  private int size;
  private volatile boolean full;

  Tree(long memoryBytes) {
    int pages = (int) (memoryBytes / (PAGE_NODES * NODE_BYTES));
    nodes = new PagedLongs(pages);
    capacity = pages * PAGE_NODES;
    append(PASS, 1);
  }

  /** Gives a leaf a child for each legal square, or for a pass if there is none, if they fit. */
  synchronized void expand(int node, long legal, double[] priors) {
    int count = Math.max(1, Long.bitCount(legal));
    if (size + count > capacity) {
      full = true;
    } else if (isLeaf(node)) {
      long first = size;
      if (legal == 0) {
        append(PASS, 1);
      }
      for (long rest = legal; rest != 0; rest &= rest - 1) {
        int square = Long.numberOfTrailingZeros(rest);
        append(square, priors[square]);
      }
      // Publish the children only after all are initialised.
      set(node, CHILDREN, first << 8 | count);
    }
  }

  private void append(int square, double prior) {
    if (size % PAGE_NODES == 0) {
      nodes.allocate(size / PAGE_NODES);
    }
    long priorBits = Float.floatToRawIntBits((float) prior);
    set(size++, MOVE, priorBits << 32 | (long) square << 16 | bounds(-WIDEST, WIDEST));
  }

  /** Makes this new tree a copy of another's subtree, breadth first, as far as it fits. */
  void copySubtree(Tree from, int root) {
    copyNode(from, root, ROOT);
    // Until its turn comes, a copy holds the children's place in the other tree.
    for (int node = ROOT; node < size; node++) {
      int first = firstChild(node);
      int count = endChild(node) - first;
      boolean fits = count > 0 && size + count <= capacity;
      set(node, CHILDREN, fits ? (long) size << 8 | count : 0);
      for (int i = 0; fits && i < count; i++) {
        append(PASS, 1);
        copyNode(from, first + i, size - 1);
      }
    }
  }

  private void copyNode(Tree from, int source, int target) {
    for (int field = 0; field < FIELDS; field++) {
      set(target, field, from.get(source, field));
    }
  }

  boolean isFull() {
    return full;
  }

  long usedBytes() {
    return (size / PAGE_NODES + 1L) * PAGE_NODES * NODE_BYTES;
  }

  /** The memory that the tree has yet to take. On another thread it may be out of date. */
  long freeBytes() {
    return (long) (capacity - size) * NODE_BYTES;
  }

  boolean isLeaf(int node) {
    return get(node, CHILDREN) == 0;
  }

  int firstChild(int node) {
    return (int) (get(node, CHILDREN) >>> 8);
  }

  /** One past the last child. */
  int endChild(int node) {
    long children = get(node, CHILDREN);
    return (int) ((children >>> 8) + (children & 0xff));
  }

  int square(int node) {
    return (byte) (get(node, MOVE) >>> 16);
  }

  Move move(int node) {
    return square(node) == PASS ? Move.PASS : Move.of(Square.ofIndex(square(node)));
  }

  double prior(int node) {
    return Float.intBitsToFloat((int) (get(node, MOVE) >>> 32));
  }

  /** Only while no other thread uses the tree. */
  void setPrior(int node, double prior) {
    set(
        node,
        MOVE,
        (long) Float.floatToRawIntBits((float) prior) << 32 | (get(node, MOVE) & 0xffffffffL));
  }

  long visits(int node) {
    return get(node, VISITS);
  }

  /** The share of visits won, with a draw as half; a half if there were none. */
  double winRate(int node) {
    long wins = get(node, WINS);
    long visits = visits(node);
    return visits == 0 ? 0.5 : wins / WIN / visits;
  }

  /** As {@link #winRate(int)}, for a caller that has read the visits and found some. */
  double winRate(int node, long visits) {
    return get(node, WINS) / WIN / visits;
  }

  /** Changes the count of visits, and returns what it was. */
  long addVisits(int node, int more) {
    return nodes.getAndAdd(slot(node, VISITS), more);
  }

  void addWins(int node, double wins) {
    nodes.getAndAdd(slot(node, WINS), Math.round(wins * WIN));
  }

  /** Whether the leaf waits in a batch for its value. */
  boolean isPending(int node) {
    return (get(node, MOVE) & PENDING) != 0;
  }

  void setPending(int node, boolean pending) {
    while (isPending(node) != pending) {
      long old = get(node, MOVE);
      nodes.compareAndSet(slot(node, MOVE), old, pending ? old | PENDING : old & ~PENDING);
    }
  }

  /** The move is proven to end with at least this margin. */
  int lower(int node) {
    return (byte) (get(node, MOVE) >>> 8);
  }

  /** The move is proven to end with at most this margin. */
  int upper(int node) {
    return (byte) get(node, MOVE);
  }

  boolean hasBound(int node) {
    return (get(node, MOVE) & 0xffff) != bounds(-WIDEST, WIDEST);
  }

  boolean isExact(int node) {
    return lower(node) == upper(node);
  }

  /** Whether the move is known to win, to lose or to draw. */
  boolean isProven(int node) {
    long move = get(node, MOVE);
    return Integer.signum((byte) (move >>> 8)) == Integer.signum((byte) move);
  }

  /** Records what has been proven. Bounds only ever tighten. */
  void narrow(int node, int lower, int upper) {
    while (lower > lower(node) || upper < upper(node)) {
      long old = get(node, MOVE);
      long tighter = bounds(Math.max(lower, (byte) (old >>> 8)), Math.min(upper, (byte) old));
      nodes.compareAndSet(slot(node, MOVE), old, (old & ~0xffffL) | tighter);
    }
  }

  /** Minimax on the bounds: a move is as bad for its player as the best reply is good. */
  void narrowByReplies(int node) {
    int bestLower = -WIDEST;
    int bestUpper = -WIDEST;
    for (int child = firstChild(node), end = endChild(node); child < end; child++) {
      bestLower = Math.max(bestLower, lower(child));
      bestUpper = Math.max(bestUpper, upper(child));
    }
    narrow(node, -bestUpper, -bestLower);
  }

  /** A chance of winning, moved into the range that the move's bounds leave open. */
  double withinBounds(int node, double chance) {
    return Math.max(outcome(lower(node)), Math.min(outcome(upper(node)), chance));
  }

  /** 1 for a winning margin, 0.5 for a draw and 0 for a loss. */
  static double outcome(int margin) {
    return (Integer.signum(margin) + 1) / 2.0;
  }

  private static long bounds(int lower, int upper) {
    return (lower & 0xffL) << 8 | (upper & 0xffL);
  }

  private long get(int node, int field) {
    return nodes.get(slot(node, field));
  }

  private void set(int node, int field, long value) {
    nodes.setRelease(slot(node, field), value);
  }

  private static int slot(int node, int field) {
    return node * FIELDS + field;
  }
}
