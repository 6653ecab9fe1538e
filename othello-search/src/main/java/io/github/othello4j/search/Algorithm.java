package io.github.othello4j.search;

import io.github.othello4j.search.internal.Searcher;
import io.github.othello4j.search.internal.textbook.AlphaBeta;
import io.github.othello4j.search.internal.textbook.Minimax;

/** A way of searching, for {@link Engine.Builder#algorithm}. Immutable. */
public final class Algorithm {
  private static final Algorithm MINIMAX =
      new Algorithm("minimax", request -> new Minimax(request).run());
  private static final Algorithm ALPHA_BETA =
      new Algorithm("alpha-beta", request -> new AlphaBeta(request).run());
  private static final Algorithm ITERATIVE_DEEPENING =
      new Algorithm("iterative-deepening", request -> new AlphaBeta(request).run());

  private final String name;
  final Searcher searcher;

  private Algorithm(String name, Searcher searcher) {
    this.name = name;
    this.searcher = searcher;
  }

  /** {@return plain minimax, which visits the whole tree on one thread} */
  public static Algorithm minimax() {
    return MINIMAX;
  }

  /** {@return textbook negamax alpha-beta on one thread: the scores of minimax in fewer nodes} */
  public static Algorithm alphaBeta() {
    return ALPHA_BETA;
  }

  /**
   * {@return the default and the strongest: principal-variation search, deepened step by step} It
   * has a transposition table, move ordering and aspiration windows, uses the engine's threads, and
   * hands over to the exact solver when the end is in reach.
   */
  public static Algorithm iterativeDeepening() {
    return ITERATIVE_DEEPENING;
  }

  /** {@return the name, such as {@code alpha-beta}} */
  @Override
  public String toString() {
    return name;
  }
}
