package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.play.Level;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Holds many games at once on one engine, then ten times as many, as a server would: each move is a
 * task on a shared pool. A game asks for its next move as soon as it has the last.
 */
@Command(name = "ManyGames", showDefaultValues = true)
public final class ManyGames extends Measurement {
  private static final int START_EMPTIES = 60;

  @Option(names = "--games", split = ",", description = "Games at once, for each round.")
  private List<Integer> rounds = new ArrayList<>(List.of(1000, 10_000));

  @Option(names = "--level", description = "Of both sides.")
  private int level = 15;

  @Option(names = "--moves", description = "Of each game.")
  private int moves = START_EMPTIES;

  @Option(names = "--threads", description = "Of the pool; 1000 gives each game its own.")
  private int threads = Runtime.getRuntime().availableProcessors();

  private final Engine engine = Engine.create();

  ManyGames() {}

  /**
   * Plays the games. Run it with {@code -Xmx256m}.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new ManyGames().execute(args));
  }

  @Override
  public Integer call() {
    long heap = Runtime.getRuntime().maxMemory() >> 20;
    printLine("Level %d, %d threads, a heap of %d MB%n", level, threads, heap);
    printHeader(
        "Games at once",
        "Moves a second",
        "p99 search, ms",
        "p99 with queue, ms",
        "Live heap halfway, MB",
        "Afterwards, MB");
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      new Round(Math.min(200, rounds.get(0)), pool).playUntil(0); // Lets the compiler warm up.
      for (int games : rounds) {
        measure(games, pool);
      }
    } finally {
      pool.shutdownNow();
    }
    return 0;
  }

  private void measure(int games, Executor pool) {
    Round round = new Round(games, pool);
    long nanos = round.playUntil(START_EMPTIES - moves / 2);
    double halfway = liveMegabytes();
    nanos += round.playUntil(START_EMPTIES - moves);
    round.positions.clear();
    printLine(
        "| %,d | %,.0f | %.2f | %.0f | %.1f | %.1f |",
        games,
        round.searching.count() * 1e9 / nanos,
        round.searching.millis(0.99),
        round.answering.millis(0.99),
        halfway,
        liveMegabytes());
  }

  private static double liveMegabytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1048576.0;
  }

  /** A game is its position; its place in the list is its seed. */
  private final class Round {
    final List<Position> positions;
    final LatencyHistogram searching = new LatencyHistogram();
    final LatencyHistogram answering = new LatencyHistogram();
    private final Executor pool;

    Round(int games, Executor pool) {
      this.positions = new ArrayList<>(Collections.nCopies(games, Position.initial()));
      this.pool = pool;
    }

    /** Returns the nanoseconds that it took. */
    long playUntil(int empties) {
      long started = System.nanoTime();
      List<CompletableFuture<Position>> games = new ArrayList<>();
      for (int seed = 0; seed < positions.size(); seed++) {
        games.add(new CompletableFuture<>());
        ask(positions.get(seed), seed, empties, games.get(seed));
      }
      for (int seed = 0; seed < positions.size(); seed++) {
        positions.set(seed, games.get(seed).join());
      }
      return System.nanoTime() - started;
    }

    private void ask(Position position, long seed, int empties, CompletableFuture<Position> end) {
      if (position.isOver() || position.emptyCount() <= empties) {
        end.complete(position);
        return;
      }
      long asked = System.nanoTime();
      pool.execute(
          () -> {
            try {
              long begun = System.nanoTime();
              Move move = Level.of(level).choose(engine, position, seed);
              searching.add(System.nanoTime() - begun);
              answering.add(System.nanoTime() - asked);
              ask(position.play(move), seed, empties, end);
            } catch (RuntimeException | OutOfMemoryError e) {
              end.completeExceptionally(e);
            }
          });
    }
  }
}
