package io.github.othello4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.RandomGames;
import io.github.othello4j.core.Square;
import java.util.Random;
import jdk.incubator.vector.LongVector;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The build runs this twice, the second time with the Vector API and {@code othello.kernel}. */
@Tag("kernel")
class KernelsTest {
  private static final boolean VECTOR_RUN = "vector".equals(System.getProperty("othello.kernel"));

  @Test
  void eachRunUsesTheKernelItIsMeantToTest() {
    if (VECTOR_RUN) {
      assertThat(VectorSupport.module()).isPresent();
      assumeTrue(Cpu.vectorBits() >= 256, "this processor has no 256-bit vectors");
    } else {
      assumeTrue(VectorSupport.module().isEmpty(), "the Vector API was added from outside");
    }
    assertThat(Bitboards.isVectorized()).isEqualTo(VECTOR_RUN);
  }

  @Test
  void kernelsAgreeOnScatteredDiscs() {
    assumeTrue(VECTOR_RUN, "this is the run without the Vector API");
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      Position position = RandomGames.scattered(BoardShape.STANDARD, random);
      compare(position.mover(), position.opponent());
    }
  }

  /** The longest runs, and those that would wrap round the board's edge. */
  @Test
  void kernelsAgreeWhenOneSideHasAllButTwoSquares() {
    assumeTrue(VECTOR_RUN, "this is the run without the Vector API");
    for (Square empty : Square.values()) {
      for (Square own : Square.values()) {
        compare(own.bit() & ~empty.bit(), ~(own.bit() | empty.bit()));
      }
    }
  }

  private static void compare(long mover, long opponent) {
    long differences = VectorMoves.moves(mover, opponent) ^ PlainMoves.moves(mover, opponent);
    for (long empty = ~(mover | opponent); empty != 0; empty &= empty - 1) {
      int square = Long.numberOfTrailingZeros(empty);
      differences |=
          VectorMoves.flips(mover, opponent, square) ^ PlainMoves.flips(mover, opponent, square);
    }
    assertThat(differences).as("mover %x, opponent %x", mover, opponent).isZero();
  }

  /** Apart, so that the plain run loads no vector class. */
  private static final class Cpu {
    static int vectorBits() {
      return LongVector.SPECIES_PREFERRED.vectorBitSize();
    }
  }
}
