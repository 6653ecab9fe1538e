package io.github.othello4j.benchmarks.kernels;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.Evaluators;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time for one evaluation through a session, over successive positions of games. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@OperationsPerInvocation(EvaluationBenchmark.POSITIONS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls the set-up.
public class EvaluationBenchmark {
  static final int POSITIONS = 16_384;

  @Param({"weighted-squares", "mobility", "heuristic", "neural"})
  private String evaluator;

  private final Position[] positions =
      BenchmarkPositions.ofGames(POSITIONS).toArray(Position[]::new);
  private EvaluatorSession session;

  /** For JMH. */
  public EvaluationBenchmark() {}

  /** Loads the evaluator. */
  @Setup
  public void openSession() {
    session = Evaluators.load(evaluator).openSession(BoardShape.STANDARD);
  }

  /** {@return the sum of the values} */
  @Benchmark
  public double evaluate() {
    double sum = 0;
    for (Position position : positions) {
      sum += session.evaluate(position.mover(), position.opponent(), position.sideToMove());
    }
    return sum;
  }
}
