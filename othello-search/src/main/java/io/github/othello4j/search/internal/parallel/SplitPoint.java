package io.github.othello4j.search.internal.parallel;

import io.github.othello4j.search.internal.ordering.MoveList;
import org.jspecify.annotations.Nullable;

/**
 * A null-window node whose remaining moves any thread may search. The scheduler's lock guards it.
 *
 * @param <W> the kind of worker that searches them
 */
public final class SplitPoint<W extends SearchWorker> {
  /** Searches one move of the node. */
  @FunctionalInterface
  public interface MoveSearch<W> {
    /** The move's null-window value for the node's mover, found by the given thread's worker. */
    int scout(W worker, int square);
  }

  final int alpha;

  /** The plies left to search. A deeper split point is helped first. */
  final int depth;

  final MoveList moves;
  final MoveSearch<W> search;
  @Nullable SplitPoint<?> parent;

  /** How many of its moves are being searched. */
  int busy;

  /** Set when a move has beaten alpha, or the search of one was aborted. */
  volatile boolean cutOff;

  private int best;
  private int bestSquare;

  /** {@code best} is the value of the moves so far, at most alpha. */
  public SplitPoint(int alpha, int best, int depth, MoveList moves, MoveSearch<W> search) {
    this.alpha = alpha;
    this.best = best;
    this.depth = depth;
    this.moves = moves;
    this.search = search;
  }

  public int best() {
    return best;
  }

  /** The square that beat alpha, if one did. */
  public int bestSquare() {
    return bestSquare;
  }

  void record(int square, int value) {
    if (value > best) {
      best = value;
      bestSquare = square;
      cutOff = cutOff || value > alpha;
    }
  }

  boolean hasWork() {
    return !moves.isEmpty() && !isCutOff();
  }

  /** Whether this split point, or one above it, is cut off. */
  boolean isCutOff() {
    return cutOff || (parent != null && parent.isCutOff());
  }

  boolean liesWithin(SplitPoint<?> ancestor) {
    return this == ancestor || (parent != null && parent.liesWithin(ancestor));
  }
}
