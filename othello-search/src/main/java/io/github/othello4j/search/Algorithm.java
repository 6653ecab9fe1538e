package io.github.othello4j.search;

import io.github.othello4j.search.internal.Searcher;
import io.github.othello4j.search.internal.driver.SearchDriver;
import io.github.othello4j.search.internal.mcts.MonteCarloSearch;
import io.github.othello4j.search.internal.textbook.AlphaBeta;
import io.github.othello4j.search.internal.textbook.Minimax;
import org.jspecify.annotations.Nullable;

/** A way of searching, for {@link Engine.Builder#algorithm}. Immutable. */
public final class Algorithm {
  private static final String ROLLOUTS = "mcts-rollouts";
  private static final Algorithm ITERATIVE_DEEPENING =
      new Algorithm("iterative-deepening", SearchDriver::deepenAndSolve);

  /** Apart, so that an engine with the default algorithm does not load them. */
  private static final class Others {
    static final Algorithm MINIMAX = new Algorithm("minimax", Minimax::search);
    static final Algorithm ALPHA_BETA = new Algorithm("alpha-beta", AlphaBeta::search);
    static final Algorithm MCTS = mcts(MctsOptions.defaults());
    static final Algorithm MCTS_ROLLOUTS = mctsRollouts(MctsOptions.defaults());

    private Others() {}
  }

  private final String name;
  private final MctsOptions options;
  final Searcher searcher;

  private Algorithm(String name, Searcher searcher) {
    this(name, MctsOptions.defaults(), searcher);
  }

  private Algorithm(String name, MctsOptions options, Searcher searcher) {
    this.name = name;
    this.options = options;
    this.searcher = searcher;
  }

  /** {@return plain minimax, which visits the whole tree on one thread} */
  public static Algorithm minimax() {
    return Others.MINIMAX;
  }

  /** {@return textbook negamax alpha-beta on one thread: the scores of minimax in fewer nodes} */
  public static Algorithm alphaBeta() {
    return Others.ALPHA_BETA;
  }

  /**
   * {@return the default and the strongest: principal-variation search, deepened step by step} It
   * has a transposition table, move ordering and aspiration windows, uses the engine's threads, and
   * hands over to the exact solver when the end is in reach.
   */
  public static Algorithm iterativeDeepening() {
    return ITERATIVE_DEEPENING;
  }

  /**
   * {@return Monte Carlo tree search guided by the evaluator's values and priors (PUCT)} Values
   * become chances through {@link Score#winChance(double)}, and the score is the margin that goes
   * with the mean chance.
   *
   * <p>A node is a playout, and the engine's threads share them. Wins, losses and draws are proven
   * where the tree reaches the end of the game, and the search stops once the result is. When the
   * tree has filled the engine's memory it stops growing and the playouts go on. A depth limit of
   * <i>d</i> keeps the tree within <i>d</i> discs, and allows 1,000 × <i>d</i> playouts.
   */
  public static Algorithm mcts() {
    return Others.MCTS;
  }

  /**
   * {@return {@link #mcts()} with other settings}
   *
   * @param options exploration, root noise, temperature and batch size
   */
  public static Algorithm mcts(MctsOptions options) {
    return new Algorithm("mcts", options, MonteCarloSearch.withEvaluator(options.settings));
  }

  /**
   * {@return Monte Carlo tree search with random rollouts (UCT) in place of the evaluator} The
   * rollouts follow from {@link Engine.Builder#seed}. Otherwise it is like {@link #mcts()}. The
   * evaluator serves only the {@linkplain Engine#solve(Position, Limits) solver}.
   */
  public static Algorithm mctsRollouts() {
    return Others.MCTS_ROLLOUTS;
  }

  /**
   * {@return {@link #mctsRollouts()} with other settings}
   *
   * @param options exploration and temperature
   * @throws IllegalArgumentException if they ask for root noise or batches
   */
  public static Algorithm mctsRollouts(MctsOptions options) {
    if (options.settings.noiseShare() > 0 || options.settings.batchSize() > 1) {
      throw new IllegalArgumentException(
          "mcts-rollouts has no priors and no evaluator, so it takes no root noise or batch size");
    }
    return new Algorithm(ROLLOUTS, options, MonteCarloSearch.withRollouts(options.settings));
  }

  boolean usesEvaluator() {
    return !name.equals(ROLLOUTS);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Algorithm that
        && name.equals(that.name)
        && options.equals(that.options);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + options.hashCode();
  }

  /** {@return the name, such as {@code alpha-beta}} */
  @Override
  public String toString() {
    return name;
  }
}
