package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.EvaluatorException;
import org.junit.jupiter.api.Test;

class DenseNetworkTest {
  private static final Position POSITION = Game.parse("c4e3f4c3f5g4e2f2b2b4g3c2").position();

  @Test
  void aMutationDependsOnItsSeedAndLeavesTheParentAlone() {
    DenseNetwork parent = DenseNetwork.random(1, 8);
    assertThat(parent.mutate(2, 0.1))
        .isEqualTo(parent.mutate(2, 0.1))
        .isNotEqualTo(parent.mutate(3, 0.1))
        .isNotEqualTo(parent);
    assertThat(parent.mutate(2, 0)).isEqualTo(parent);
    assertThat(parent).isEqualTo(DenseNetwork.random(1, 8));
  }

  @Test
  void aBlendOfLinearNetworksBlendsTheirValues() {
    DenseNetwork one = DenseNetwork.random(1);
    DenseNetwork other = DenseNetwork.random(2);
    assertThat(one.blend(other, 0.25).evaluate(POSITION))
        .isCloseTo(0.75 * one.evaluate(POSITION) + 0.25 * other.evaluate(POSITION), within(1e-5));
  }

  @Test
  void aSymmetricNetworkValuesAllEightImagesAlike() {
    DenseNetwork network = DenseNetwork.random(1, 8).symmetric();
    double value = network.evaluate(POSITION);
    assertThat(value).isNotCloseTo(network.evaluate(Position.initial()), within(0.01));
    for (Symmetry symmetry : Symmetry.values()) {
      assertThat(network.evaluate(POSITION.transform(symmetry))).isCloseTo(value, within(1e-5));
    }
  }

  @Test
  void aNetworkOnDigitsGivesBothSidesOppositeValuesOfOneBoard() {
    DenseNetwork network = DenseNetwork.randomOnDigits(1, 8);
    Position whiteToMove =
        Position.of(POSITION.opponent(), POSITION.mover(), Side.WHITE, BoardShape.STANDARD);
    assertThat(network.evaluate(whiteToMove)).isNotZero().isEqualTo(-network.evaluate(POSITION));
  }

  @Test
  void aSmallerBoardIsRefusedByName() {
    assertThatThrownBy(
            () -> DenseNetwork.random(1, 8, 4).evaluate(Position.initial(BoardShape.of(6, 6))))
        .isInstanceOf(EvaluatorException.class)
        .hasMessageContainingAll("dense 64-8-4-1", "6x6");
  }

  @Test
  void impossibleShapesAndStrengthsAreRefused() {
    DenseNetwork network = DenseNetwork.random(1, 8);
    assertThatIllegalArgumentException().isThrownBy(() -> DenseNetwork.random(1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> DenseNetwork.random(1, 4096, 4096));
    assertThatIllegalArgumentException().isThrownBy(() -> network.mutate(1, Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> network.blend(network, 2));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> network.blend(DenseNetwork.random(1, 9), 0.5));
  }
}
