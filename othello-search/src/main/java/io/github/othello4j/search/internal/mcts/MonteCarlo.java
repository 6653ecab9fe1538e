package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.Budget;
import io.github.othello4j.search.internal.Findings;
import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Stopped;
import io.github.othello4j.search.internal.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What surrounds the {@link Playouts} of one search: its limits, its threads and its reports. */
public final class MonteCarlo {
  /** A depth limit allows this many playouts for each ply. */
  private static final long PLAYOUTS_A_PLY = 1000;

  /** The listener is told after this many playouts, and each time that their number doubles. */
  private static final long FIRST_REPORT = 128;

  /** Playouts can stop at any moment, so they take the whole share of a clock, not 60% of it. */
  private static final double CLOCK_STRETCH = 1 / 0.6;

  private final Request request;
  private final Budget budget;
  private final BiFunction<Meter, SplittableRandom, Guide> guides;
  private final Tree tree;
  private final Verdict verdict;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile boolean ended;
  private volatile boolean solved;

  private MonteCarlo(Request request, BiFunction<Meter, SplittableRandom, Guide> guides) {
    this.request = request;
    this.budget = request.budget();
    this.guides = guides;
    this.tree = new Tree(request.settings().memory());
    this.verdict = new Verdict(request, tree);
  }

  /** PUCT, with the evaluator's values and priors. */
  public static Findings withEvaluator(Request request) {
    return new MonteCarlo(request, (meter, random) -> new EvaluatorGuide(request.newJudge(meter)))
        .run();
  }

  /** UCT, with random rollouts. */
  public static Findings withRollouts(Request request) {
    long board = request.position().shape().squares();
    return new MonteCarlo(request, (meter, random) -> new RolloutGuide(board, random)).run();
  }

  private Findings run() {
    SplittableRandom random = new SplittableRandom(request.settings().seed());
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < request.settings().threads(); i++) {
        helpers.add(startHelper(i, random.split()));
      }
      work(random, request.goal() == Request.Goal.ALL_MOVES);
    } finally {
      ended = true;
      helpers.forEach(helper -> Team.join(helper, () -> {}));
    }
    Team.rethrow(failure.get());
    return report();
  }

  private void work(SplittableRandom random, boolean reporting) {
    Meter meter = new Meter(budget);
    Playouts playouts = new Playouts(request, tree, guides.apply(meter, random));
    long mostPlayouts =
        request.depth() == Integer.MAX_VALUE ? Long.MAX_VALUE : request.depth() * PLAYOUTS_A_PLY;
    long nextReport = FIRST_REPORT;
    while (!ended && !solved && budget.allowsIteration(CLOCK_STRETCH)) {
      try {
        playouts.runOne();
      } catch (Stopped stopped) {
        return;
      }
      meter.add(1);
      meter.flush();
      if (playouts.isSolved()) {
        solved = true;
      } else if (budget.nodes() >= mostPlayouts) {
        budget.stop(StopReason.DEPTH);
      } else if (reporting && budget.nodes() >= nextReport) {
        nextReport = 2 * budget.nodes();
        report();
      }
    }
  }

  private Findings report() {
    Findings findings = verdict.findings(solved);
    if (findings.depth() > 0) {
      request.listener().accept(findings);
    }
    return findings;
  }

  private Thread startHelper(int number, SplittableRandom random) {
    Runnable task =
        () -> {
          try {
            work(random, false);
          } catch (Throwable thrown) { // The caller's thread throws it again.
            failure.compareAndSet(null, thrown);
            ended = true;
          }
        };
    Thread helper = new Thread(task, "othello-mcts-" + number);
    helper.setDaemon(true);
    helper.start();
    return helper;
  }
}
