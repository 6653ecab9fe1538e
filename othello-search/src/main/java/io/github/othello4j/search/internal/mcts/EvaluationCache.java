package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.PositionHash;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the evaluator has said in this search, so that it is not asked again for a leaf's priors or
 * about a transposition. It takes the memory that the tree has not, and is emptied when that runs
 * out. Threads share it without locks: entries are immutable, and a race only loses one.
 */
final class EvaluationCache {
  /** An entry, the priors of ten moves, and a share of the buckets. */
  private static final int ENTRY_BYTES = 128;

  private static final int MIN_BUCKETS = 1 << 4;
  private static final int MAX_BUCKETS = 1 << 22;

  /** Chains stay short: the table is emptied at this many entries a bucket. */
  private static final int MAX_LOAD = 4;

  /** Priors are those of the legal squares in order, or null until the search needs them. */
  static final class Entry {
    final double winChance;
    final float @Nullable [] priors;
    private final long mover;
    private final long opponent;
    private final Side side;
    private final @Nullable Entry next;

    private Entry(
        long mover,
        long opponent,
        Side side,
        double winChance,
        float @Nullable [] priors,
        @Nullable Entry next) {
      this.mover = mover;
      this.opponent = opponent;
      this.side = side;
      this.winChance = winChance;
      this.priors = priors;
      this.next = next;
    }
  }

  private final Tree tree;
  private final @Nullable Entry[] buckets;
  private int size;

  EvaluationCache(Tree tree, long expectedPlayouts) {
    this.tree = tree;
    long wanted = Math.min(Math.min(expectedPlayouts, capacity() / 2), MAX_BUCKETS);
    this.buckets = new Entry[(int) Long.highestOneBit(Math.max(MIN_BUCKETS, wanted) * 2 - 1)];
  }

  @Nullable Entry get(long mover, long opponent, Side side) {
    for (Entry entry = buckets[bucket(mover, opponent)]; entry != null; entry = entry.next) {
      if (entry.mover == mover && entry.opponent == opponent && entry.side == side) {
        return entry;
      }
    }
    return null;
  }

  /** Adds an entry, which hides any older one of its position. */
  Entry put(long mover, long opponent, Side side, double winChance, float @Nullable [] priors) {
    if (++size > Math.min(capacity(), (long) buckets.length * MAX_LOAD)) {
      Arrays.fill(buckets, null);
      size = 1;
    }
    int bucket = bucket(mover, opponent);
    Entry entry = new Entry(mover, opponent, side, winChance, priors, buckets[bucket]);
    buckets[bucket] = entry;
    return entry;
  }

  /** Never so few that emptying the buckets takes most of the time. */
  private long capacity() {
    return Math.max(1024, tree.freeBytes() / ENTRY_BYTES);
  }

  private int bucket(long mover, long opponent) {
    return PositionHash.slot(mover, opponent, buckets.length);
  }
}
