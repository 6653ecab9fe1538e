package io.github.othello4j.search.human;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * What shallow searches say of each legal move. They are full-width and on one thread, so they
 * depend on an engine's evaluator but not on its algorithm or pruning. Moves are numbered in the
 * order of their squares.
 */
final class Lookahead {
  static final int DEPTH = 4;

  /** A view is a depth from 1 to {@link #DEPTH}, less one, or this: exact if in reach. */
  static final int DEEPEST = DEPTH;

  static final int VIEWS = DEEPEST + 1;

  /** Solving every move here costs about as much as depth 4 does in the middle game. */
  static final int EXACT_EMPTIES = 10;

  /** The reply at depth 2, and the next two moves of the deepest line. */
  static final int LINE_SQUARES = 3;

  /** A line's square where it has a pass or has ended. */
  static final int NO_SQUARE = -1;

  private static final int MOST_DISCS = 64;
  private static final float UNITS_PER_DISC = 100;

  final Position position;
  final int moves;
  final short[] scores;
  final byte[] lines;

  Lookahead(Position position) {
    this.position = position;
    this.moves = Long.bitCount(position.legalSquares());
    this.scores = new short[VIEWS * moves];
    this.lines = new byte[LINE_SQUARES * moves];
  }

  /** The engine that {@link #of} takes, with the evaluator of a user's. */
  static Engine fullWidth(Engine engine) {
    return Engine.builder()
        .evaluator(DiscEvaluator.of(engine.evaluator(BoardShape.STANDARD)))
        .selective(false)
        .build();
  }

  /** For a position with a disc to place. Views that a limit cuts off repeat the last one. */
  static Lookahead of(Engine fullWidth, Position position, Limits limits) {
    Lookahead ahead = new Lookahead(position);
    int empties = position.emptyCount();
    Limits shallow = Limits.depth(Math.max(1, Math.min(DEPTH, empties - 1)));
    fullWidth.analyze(position, shallow.and(limits).withAtLeastOnePly(), ahead::take);
    if (empties <= EXACT_EMPTIES) {
      SearchResult solved = fullWidth.analyze(position, limits.withSolveFrom(EXACT_EMPTIES));
      if (solved.score().isExact()) {
        ahead.take(solved, DEEPEST);
      }
    }
    return ahead;
  }

  /** For answers that are wrong unless every view is there. */
  static Lookahead whole(Engine fullWidth, Position position) {
    Lookahead ahead = of(fullWidth, position, Limits.none());
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the thread was interrupted");
    }
    return ahead;
  }

  private void take(SearchResult result) {
    take(result, result.depth() > DEPTH ? 0 : result.depth() - 1);
  }

  /** Fills a view and all the deeper ones. */
  private void take(SearchResult result, int firstView) {
    // An uncalibrated evaluator may be far off the board's scale. The losses must survive that.
    double best = result.score().discs();
    double excess = best - Math.max(-MOST_DISCS, Math.min(MOST_DISCS, best));
    for (ScoredMove scored : result.moves()) {
      int move = indexOf(scored.move());
      double discs =
          Math.max(-2 * MOST_DISCS, Math.min(MOST_DISCS, scored.score().discs() - excess));
      for (int view = firstView; view < VIEWS; view++) {
        scores[view * moves + move] = (short) Math.rint(UNITS_PER_DISC * discs);
      }
      List<Move> line = scored.line();
      if (firstView <= 1) {
        lines[LINE_SQUARES * move] = square(line, 1);
      }
      lines[LINE_SQUARES * move + 1] = square(line, 1);
      lines[LINE_SQUARES * move + 2] = square(line, 2);
    }
  }

  private static byte square(List<Move> line, int ply) {
    return (byte)
        (ply >= line.size() || line.get(ply).isPass() ? NO_SQUARE : line.get(ply).square().index());
  }

  /** The number of a legal move. */
  int indexOf(Move move) {
    return Long.bitCount(position.legalSquares() & (move.square().bit() - 1));
  }

  /** In discs. */
  float score(int view, int move) {
    return scores[view * moves + move] / UNITS_PER_DISC;
  }

  float bestScore(int view) {
    float best = score(view, 0);
    for (int move = 1; move < moves; move++) {
      best = Math.max(best, score(view, move));
    }
    return best;
  }

  /** One of a move's {@link #LINE_SQUARES}, as a bitboard; 0 if there is none. */
  long lineSquare(int move, int which) {
    int square = lines[LINE_SQUARES * move + which];
    return square == NO_SQUARE ? 0 : 1L << square;
  }
}
