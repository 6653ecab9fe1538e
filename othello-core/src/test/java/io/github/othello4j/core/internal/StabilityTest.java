package io.github.othello4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.RandomGames;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.Symmetry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StabilityTest {
  /** Either side may move at any time here, which covers every real continuation and more. */
  @Property(tries = 100, seed = "1")
  void aStableDiscIsNeverFlippedOnAnyBoard(@ForAll long seed) {
    Random random = new Random(seed);
    for (BoardShape shape : RandomGames.allShapes()) {
      Position position = RandomGames.scattered(shape, random);
      long stable = stable(position);
      assertThat(stable & ~position.mover()).isZero();
      for (int i = 0; i < 20; i++) {
        assertThat(flippedWhileFilling(position, random) & stable).as("%s", position).isZero();
      }
    }
  }

  @Test
  void everyDiscOfAFullBoardIsStable() {
    Random random = new Random(2);
    for (BoardShape shape : RandomGames.allShapes()) {
      long own = random.nextLong() & shape.squares();
      assertThat(Stability.stable(own, shape.squares() & ~own, shape.squares())).isEqualTo(own);
    }
  }

  @Test
  void aStaircaseInAnyCornerIsStableButALooseDiscIsNot() {
    BoardShape shape = BoardShape.of(7, 7);
    long stairs = 0x010307L | Square.D1.bit() | Square.A4.bit();
    for (Symmetry symmetry : shape.symmetries()) {
      long own = symmetry.apply(stairs | Square.E4.bit() | Square.F1.bit(), shape);
      assertThat(Stability.stable(own, 0, shape.squares()))
          .isEqualTo(symmetry.apply(stairs, shape));
    }
    assertThat(stable(Position.initial())).isZero();
  }

  private static long stable(Position position) {
    return Stability.stable(position.mover(), position.opponent(), position.shape().squares());
  }

  private static long flippedWhileFilling(Position position, Random random) {
    long[] discs = {position.mover(), position.opponent()};
    List<Square> empties = new ArrayList<>(List.of(Square.values()));
    empties.removeIf(s -> (s.bit() & position.shape().squares() & ~(discs[0] | discs[1])) == 0);
    Collections.shuffle(empties, random);
    long ever = 0;
    for (Square square : empties) {
      int side = random.nextInt(2);
      long flipped = Bitboards.flips(discs[side], discs[1 - side], square.index());
      discs[side] |= flipped | square.bit();
      discs[1 - side] &= ~flipped;
      ever |= flipped;
    }
    return ever;
  }
}
