package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.play.Review;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times how long endless work keeps its thread after it is cancelled. The target is 50 ms. */
@Command(name = "CancelLatency", showDefaultValues = true)
public final class CancelLatency extends Measurement {
  private static final double TARGET_MILLIS = 50;
  private static final int LONGEST_WAIT_MILLIS = 200;
  private static final Game GAME = Game.parse("f5d6c3d3c4f4f6f3e6e7d7g6g5c5c6");

  @Option(names = "--trials", description = "For each kind of work.")
  private int trials = 50;

  @Option(names = "--threads", description = "Of each search.")
  private int threads = 1;

  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private final Random random = new Random(0);

  CancelLatency() {}

  /**
   * Runs the trials, with no warming up.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new CancelLatency().execute(args));
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    Engine engine = Engine.builder().threads(threads).build();
    Engine mcts = Engine.builder().threads(threads).algorithm(Algorithm.mcts()).build();
    Position position = GAME.position();
    Map<String, Supplier<Runnable>> kinds = new LinkedHashMap<>();
    kinds.put(
        "searchAsync",
        () -> {
          Future<SearchResult> future = engine.searchAsync(position, Limits.none(), worker);
          return () -> future.cancel(false);
        });
    kinds.put("move now", () -> start(limits -> engine.search(position, limits)));
    kinds.put("hints", () -> start(limits -> engine.analyze(position, limits)));
    kinds.put("solve", () -> start(limits -> engine.solve(position, limits)));
    kinds.put("review", () -> start(limits -> Review.of(engine, GAME, limits)));
    kinds.put("MCTS", () -> start(limits -> mcts.search(position, limits)));
    printHeader("Work", "Median, ms", "Longest, ms");
    double longest = 0;
    try {
      for (Map.Entry<String, Supplier<Runnable>> kind : kinds.entrySet()) {
        LatencyHistogram times = time(kind.getValue());
        printLine("| %s | %.2f | %.2f |", kind.getKey(), times.millis(0.5), times.millis(1));
        longest = Math.max(longest, times.millis(1));
      }
    } finally {
      worker.shutdownNow();
    }
    return longest <= TARGET_MILLIS ? 0 : 1;
  }

  /** Starts work on the worker, and returns what cancels it. */
  private Runnable start(Consumer<Limits> work) {
    Cancellation cancellation = new Cancellation();
    worker.execute(() -> work.accept(Limits.none().withCancellation(cancellation)));
    return cancellation::cancel;
  }

  private LatencyHistogram time(Supplier<Runnable> starter)
      throws InterruptedException, ExecutionException {
    LatencyHistogram times = new LatencyHistogram();
    for (int trial = 0; trial < trials; trial++) {
      Runnable cancel = starter.get();
      Future<Long> freed = worker.submit(System::nanoTime); // Runs once the work has ended.
      Thread.sleep(1 + random.nextInt(LONGEST_WAIT_MILLIS));
      long cancelled = System.nanoTime();
      cancel.run();
      if (freed.get() < cancelled) {
        throw new IllegalStateException("the work ended before it was cancelled");
      }
      times.add(freed.get() - cancelled);
    }
    return times;
  }
}
