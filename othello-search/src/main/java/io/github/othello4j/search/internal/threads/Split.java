package io.github.othello4j.search.internal.threads;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.MoveList;
import org.jspecify.annotations.Nullable;

/** A null-window node whose remaining moves any thread may search. The crew's lock guards it. */
public final class Split {
  public final long mover;
  public final long opponent;
  public final Side side;
  public final int alpha;

  /** How much is left to search, in the owner's terms; a larger split is taken first. */
  public final int depth;

  final MoveList moves;
  @Nullable Split parent;

  /** How many of its moves are being searched. */
  int busy;

  /** Set when a move has beaten alpha, or the search of one was stopped. */
  volatile boolean over;

  private int best;
  private int bestSquare;

  /** {@code best} is the value of the moves so far, at most alpha. */
  public Split(
      long mover, long opponent, Side side, int alpha, int depth, MoveList moves, int best) {
    this.mover = mover;
    this.opponent = opponent;
    this.side = side;
    this.alpha = alpha;
    this.depth = depth;
    this.moves = moves;
    this.best = best;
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
      over = over || value > alpha;
    }
  }

  boolean hasWork() {
    return !moves.isEmpty() && !isPointless();
  }

  /** Whether this split, or one that it lies under, is over. */
  boolean isPointless() {
    return over || (parent != null && parent.isPointless());
  }

  boolean liesWithin(Split ancestor) {
    return this == ancestor || (parent != null && parent.liesWithin(ancestor));
  }
}
