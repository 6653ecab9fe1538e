package io.github.othello4j.eval.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.RandomGames;
import io.github.othello4j.eval.internal.pattern.training.FloatNetwork;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import jdk.incubator.vector.LongVector;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds a kernel, bit for bit, to the network written out one square and one lane at a time. The
 * build runs this twice, the second time with the Vector API and {@code othello.kernel}.
 */
@Tag("kernel")
class KernelTest {
  private static final boolean VECTOR_RUN = "vector".equals(System.getProperty("othello.kernel"));
  private static final long[] DISCS = {
    Layout.squares("a1b2c3"), Layout.squares("a1b1c1d1e1f1g1h1b2g2"), Layout.squares("h8")
  };
  private static final long[] MOVES = {Layout.squares("a1b1b2c3d3e6"), Layout.squares("c4d3")};
  private static final long[] ACCESS = {
    Layout.squares("a1c3"), Layout.squares("b1c1d1b2c2d2"), Layout.squares("d3")
  };

  @ParameterizedTest
  @CsvSource({"32, 0", "64, 0", "128, 0", "32, 1", "32, -1"})
  void theKernelOfThisRunEqualsTheDefinition(int width, int extreme) {
    assumeTrue(!VECTOR_RUN || Cpu.vectorBits() >= 256, "this processor has no 256-bit vectors");
    FloatNetwork floats =
        FloatNetwork.random(new Layout(BoardShape.STANDARD, width, DISCS, MOVES, ACCESS), width);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < floats.embeddings.length; i++) {
      floats.embeddings[i] = extreme == 0 ? random.nextFloat(-3, 3) : 3 * extreme;
    }
    for (int i = 0; i < floats.heads.length; i++) {
      floats.heads[i] = (float) random.nextGaussian() / 8;
    }
    ByteBuffer file = floats.quantize().encode();
    IntegerNetwork plain = IntegerNetwork.decode(file.flip(), 3, false);
    IntegerNetwork chosen = IntegerNetwork.decode(file.flip(), 3, VECTOR_RUN);
    PatternIndices selected = new PatternIndices(plain.layout);

    assertThat(chosen.kernel.getClass().getSimpleName())
        .isEqualTo(VECTOR_RUN ? "VectorKernel" : "PlainKernel");
    assertThat(plain.encode().flip()).isEqualTo(file.flip()).isEqualTo(chosen.encode().flip());
    for (Position position : RandomGames.positions(3)) {
      int head = random.nextInt(2 * Layout.PHASES);
      double expected = byDefinition(plain, position, head);
      assertThat(chosen.output(position.mover(), position.opponent(), head, selected))
          .isEqualTo(expected);
    }
  }

  private static double byDefinition(IntegerNetwork network, Position position, int head) {
    int width = network.layout.width;
    long output = network.headWeight(head * (width + 1) + width);
    List<int[]> views =
        Stream.of(Symmetry.values()).map(view -> rows(network.layout, position, view)).toList();
    for (int lane = 0; lane < width; lane++) {
      long total = 0;
      for (int[] rows : views) {
        long sum = 0;
        for (int row : rows) {
          sum += network.kernel.embedding(row * width + lane);
        }
        total += Layout.isLocal(lane) ? Math.max(0, sum) : sum;
      }
      output += Math.max(0, total) * network.headWeight(head * (width + 1) + lane);
    }
    return output / (double) IntegerNetwork.OUTPUT_UNITS;
  }

  private static int[] rows(Layout layout, Position position, Symmetry symmetry) {
    long mover = symmetry.apply(position.mover(), BoardShape.STANDARD);
    long opponent = symmetry.apply(position.opponent(), BoardShape.STANDARD);
    long[] moves = {Bitboards.moves(mover, opponent), Bitboards.moves(opponent, mover)};
    int[] rows = new int[layout.tables() + 3];
    int next = 0;
    for (long pattern : DISCS) {
      rows[next++] = number(mover, pattern, 3) + 2 * number(opponent, pattern, 3);
    }
    for (long pattern : MOVES) {
      rows[next++] = number(moves[0], pattern, 2);
      rows[next++] = number(moves[1], pattern, 2);
    }
    for (long pattern : ACCESS) {
      rows[next++] =
          number(moves[0], pattern, 6)
              + 2 * number(moves[1], pattern, 6)
              + 4 * number(mover, pattern, 6)
              + 5 * number(opponent, pattern, 6);
    }
    for (int table = 0; table < next; table++) {
      rows[table] += layout.firstRows[table];
    }
    rows[layout.tables()] = position.emptyCount();
    rows[layout.tables() + 1] =
        64 + 32 * Math.min(11, position.moverCount()) + Long.bitCount(moves[0]);
    rows[layout.tables() + 2] =
        448 + 32 * Math.min(11, position.opponentCount()) + Long.bitCount(moves[1]);
    return rows;
  }

  private static int number(long squares, long pattern, int base) {
    int number = 0;
    for (int square = 63; square >= 0; square--) {
      if (((pattern >>> square) & 1) != 0) {
        number = number * base + (int) ((squares >>> square) & 1);
      }
    }
    return number;
  }

  /** Apart, so that the plain run loads no vector class. */
  private static final class Cpu {
    static int vectorBits() {
      return LongVector.SPECIES_PREFERRED.vectorBitSize();
    }
  }
}
