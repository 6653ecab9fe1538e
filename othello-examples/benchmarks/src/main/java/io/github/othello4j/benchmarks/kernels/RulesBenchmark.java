package io.github.othello4j.benchmarks.kernels;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.Arrays;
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

/** The time for one position. Add the vector module to the JVM to measure its kernels. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@OperationsPerInvocation(RulesBenchmark.POSITIONS)
public class RulesBenchmark {
  static final int POSITIONS = 1024;

  private final Position[] positions =
      BenchmarkPositions.ofGames(POSITIONS).toArray(Position[]::new);
  private final long[] movers = Arrays.stream(positions).mapToLong(Position::mover).toArray();
  private final long[] opponents = Arrays.stream(positions).mapToLong(Position::opponent).toArray();
  private final Move[] moves = new Move[POSITIONS];
  private final int[] squares = new int[POSITIONS];

  /** Picks a legal move in each position. */
  public RulesBenchmark() {
    for (int i = 0; i < POSITIONS; i++) {
      List<Move> legal = positions[i].legalMoves();
      moves[i] = legal.get(i % legal.size());
      squares[i] = moves[i].square().index();
    }
  }

  /** {@return a checksum of the legal squares} */
  @Benchmark
  public long moves() {
    long sum = 0;
    for (int i = 0; i < POSITIONS; i++) {
      sum += Bitboards.moves(movers[i], opponents[i]);
    }
    return sum;
  }

  /** {@return a checksum of the flipped discs} */
  @Benchmark
  public long flips() {
    long sum = 0;
    for (int i = 0; i < POSITIONS; i++) {
      sum += Bitboards.flips(movers[i], opponents[i], squares[i]);
    }
    return sum;
  }

  /** {@return a checksum of the positions after a move through the checked, immutable API} */
  @Benchmark
  public long play() {
    long sum = 0;
    for (int i = 0; i < POSITIONS; i++) {
      sum += positions[i].play(moves[i]).mover();
    }
    return sum;
  }
}
