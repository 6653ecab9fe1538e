package io.github.othello4j.benchmarks.kernels;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time for one search with the default evaluator, on one thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@OperationsPerInvocation(SearchBenchmark.POSITIONS)
public class SearchBenchmark {
  static final int POSITIONS = 8;

  private final List<Position> midgames = BenchmarkPositions.withEmpties(36, POSITIONS);
  private final List<Position> endgames = BenchmarkPositions.withEmpties(16, POSITIONS);
  private final Engine standard = Engine.create();
  private final Engine alphaBeta = Engine.builder().algorithm(Algorithm.alphaBeta()).build();
  private final Engine mcts = Engine.builder().algorithm(Algorithm.mcts()).build();

  /** For JMH. */
  public SearchBenchmark() {}

  /** {@return the nodes of the textbook search at 36 empty squares} */
  @Benchmark
  public long alphaBetaDepth6() {
    return nodes(alphaBeta, midgames, Limits.depth(6));
  }

  /** {@return the nodes of the default search at 36 empty squares} */
  @Benchmark
  public long iterativeDeepeningDepth10() {
    return nodes(standard, midgames, Limits.depth(10));
  }

  /** {@return the playouts at 36 empty squares} */
  @Benchmark
  public long mcts10000Playouts() {
    return nodes(mcts, midgames, Limits.nodes(10_000));
  }

  /** {@return the nodes of the exact solver} */
  @Benchmark
  public long solve16Empties() {
    return nodes(standard, endgames, Limits.none().withSolveFrom(16));
  }

  private static long nodes(Engine engine, List<Position> positions, Limits limits) {
    return positions.stream().mapToLong(position -> engine.search(position, limits).nodes()).sum();
  }
}
