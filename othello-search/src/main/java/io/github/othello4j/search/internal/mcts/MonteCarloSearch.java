package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Searcher;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchControl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Monte Carlo tree search: runs {@link PlayoutRunner} on each thread, within limits, and reports.
 */
public final class MonteCarloSearch {
  /** A depth limit allows this many playouts for each ply. */
  private static final long PLAYOUTS_A_PLY = 1000;

  /** The listener is told after this many playouts, and each time that their number doubles. */
  private static final long FIRST_REPORT = 128;

  /** Playouts can stop at any moment, so they take the whole share of a clock, not 60% of it. */
  private static final double CLOCK_EXTENSION = 1 / 0.6;

  private final SearchRequest request;
  private final SearchControl control;
  private final Workspace workspace;
  private final MctsSettings settings;
  private final long maxPlayouts;
  private final Tree tree;
  private final RootNoise noise;
  private final RootResult result;

  private volatile boolean halted;
  private volatile boolean solved;

  private MonteCarloSearch(SearchRequest request, Workspace workspace, MctsSettings settings) {
    this.request = request;
    this.control = request.control();
    this.workspace = workspace;
    this.settings = settings;
    this.maxPlayouts =
        request.depth() == Integer.MAX_VALUE ? Long.MAX_VALUE : request.depth() * PLAYOUTS_A_PLY;
    this.tree = new Tree(workspace.treeBytes(request.settings().memory(), control));
    // The position is mixed in, or every move of a game would get the same random numbers.
    SplitMix random = new SplitMix(request.settings().seed());
    random = new SplitMix(random.nextLong() ^ request.position().mover());
    random = new SplitMix(random.nextLong() ^ request.position().opponent());
    this.noise = new RootNoise(settings, random.nextLong());
    this.result = new RootResult(request, tree, settings.temperature(), random.nextDouble());
  }

  /** PUCT, with the evaluator's values and priors. */
  public static Searcher withEvaluator(MctsSettings settings) {
    return (request, workspace) -> new MonteCarloSearch(request, workspace, settings).puct();
  }

  /** UCT, with random rollouts. */
  public static Searcher withRollouts(MctsSettings settings) {
    return (request, workspace) -> new MonteCarloSearch(request, workspace, settings).uct();
  }

  private SearchOutcome puct() {
    EvaluationCache cache =
        new EvaluationCache(tree, Math.min(maxPlayouts, control.expectedMaxNodes()));
    return run(
        (thread, counter) -> new PuctPolicy(request.newEvaluator(counter), cache, noise, settings));
  }

  private SearchOutcome uct() {
    List<SplitMix> randoms = new ArrayList<>();
    randoms.add(new SplitMix(request.settings().seed()));
    while (randoms.size() < workspace.helpers().threads()) {
      randoms.add(randoms.get(0).split());
    }
    return run(
        (thread, counter) ->
            new UctPolicy(request.position().shape(), randoms.get(thread), settings));
  }

  private SearchOutcome run(BiFunction<Integer, NodeCounter, TreePolicy> policies) {
    boolean all = request.goal() == SearchRequest.Goal.ALL_MOVES;
    reuseKeptTree();
    workspace
        .helpers()
        .run(
            thread -> {
              NodeCounter counter = new NodeCounter(control);
              work(policies.apply(thread, counter), counter, all && thread == 0);
            },
            () -> halted = true);
    // A search that threw has left playouts half done, and its tree is not kept.
    workspace.keepTree(new KeptTree(request.position(), tree), tree.usedBytes());
    return report();
  }

  private void reuseKeptTree() {
    if (workspace.takeTree() instanceof KeptTree kept) {
      int node = kept.find(request.position());
      if (node != Tree.NONE) {
        tree.copySubtree(kept.tree(), node);
      }
      if (node > Tree.ROOT) {
        noise.addTo(tree, request.position().legalSquares());
      }
    }
  }

  private void work(TreePolicy policy, NodeCounter counter, boolean reporting) {
    PlayoutRunner playouts = new PlayoutRunner(request, tree, policy, settings.batchSize());
    long limit = Math.min(maxPlayouts, control.limits().nodes);
    long nextReport = FIRST_REPORT;
    while (!halted && !solved && control.allowsIteration(CLOCK_EXTENSION)) {
      long remaining = Math.max(1, limit - control.nodes());
      counter.add(playouts.run((int) Math.min(settings.batchSize(), remaining)));
      counter.flush();
      if (playouts.isSolved()) {
        solved = true;
      } else if (control.nodes() >= maxPlayouts) {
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
