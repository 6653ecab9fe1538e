package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.parallel.HelperPool;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/** Monte Carlo tree search: runs {@link Playouts} on each thread, within limits, and reports. */
public final class MonteCarloSearch {
  /** A depth limit allows this many playouts for each ply. */
  private static final long PLAYOUTS_A_PLY = 1000;

  /** The listener is told after this many playouts, and each time that their number doubles. */
  private static final long FIRST_REPORT = 128;

  /** Playouts can stop at any moment, so they take the whole share of a clock, not 60% of it. */
  private static final double CLOCK_EXTENSION = 1 / 0.6;

  private final SearchRequest request;
  private final SearchControl control;
  private final BiFunction<NodeCounter, SplittableRandom, TreePolicy> policies;
  private final Tree tree;
  private final RootResult result;

  private volatile boolean halted;
  private volatile boolean solved;

  private MonteCarloSearch(
      SearchRequest request, BiFunction<NodeCounter, SplittableRandom, TreePolicy> policies) {
    this.request = request;
    this.control = request.control();
    this.policies = policies;
    this.tree = new Tree(request.settings().memory());
    this.result = new RootResult(request, tree);
  }

  /** PUCT, with the evaluator's values and priors. */
  public static SearchOutcome withEvaluator(SearchRequest request, Workspace workspace) {
    return new MonteCarloSearch(
            request, (counter, random) -> new PuctPolicy(request.newEvaluator(counter)))
        .run(workspace.helpers());
  }

  /** UCT, with random rollouts. */
  public static SearchOutcome withRollouts(SearchRequest request, Workspace workspace) {
    long board = request.position().shape().squares();
    return new MonteCarloSearch(request, (counter, random) -> new UctPolicy(board, random))
        .run(workspace.helpers());
  }

  private SearchOutcome run(HelperPool pool) {
    List<SplittableRandom> randoms = new ArrayList<>();
    randoms.add(new SplittableRandom(request.settings().seed()));
    while (randoms.size() < pool.threads()) {
      randoms.add(randoms.get(0).split());
    }
    boolean all = request.goal() == SearchRequest.Goal.ALL_MOVES;
    pool.run(thread -> work(randoms.get(thread), all && thread == 0), () -> halted = true);
    return report();
  }

  private void work(SplittableRandom random, boolean reporting) {
    NodeCounter counter = new NodeCounter(control);
    Playouts playouts = new Playouts(request, tree, policies.apply(counter, random));
    long mostPlayouts =
        request.depth() == Integer.MAX_VALUE ? Long.MAX_VALUE : request.depth() * PLAYOUTS_A_PLY;
    long nextReport = FIRST_REPORT;
    while (!halted && !solved && control.allowsIteration(CLOCK_EXTENSION)) {
      try {
        playouts.runOne();
      } catch (SearchAborted aborted) {
        return;
      }
      counter.add(1);
      counter.flush();
      if (playouts.isSolved()) {
        solved = true;
      } else if (control.nodes() >= mostPlayouts) {
        control.stop(StopReason.DEPTH);
      } else if (reporting && control.nodes() >= nextReport) {
        nextReport = 2 * control.nodes();
        report();
      }
    }
  }

  private SearchOutcome report() {
    SearchOutcome outcome = result.outcome(solved);
    if (outcome.depth() > 0) {
      request.listener().accept(outcome);
    }
    return outcome;
  }
}
