package io.github.othello4j.eval.internal.pattern.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.RandomGames;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.internal.pattern.IntegerNetwork;
import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternSession;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("kernel")
class SgdOptimizerTest {
  private static final Layout LAYOUT =
      new Layout(64, new long[] {Layout.squares("a1b2c3d4")}, new long[] {Layout.squares("c3d3")});
  private static final List<Position> POSITIONS = RandomGames.positions(4);
  private static final long MOVER = POSITIONS.get(30).mover();
  private static final long OPPONENT = POSITIONS.get(30).opponent();

  @Test
  void aValueStepFollowsTheNumericalGradient() {
    FloatNetwork before = farFromKinks();
    FloatNetwork after = farFromKinks();
    SgdOptimizer optimizer = new SgdOptimizer(before);
    float label = optimizer.value(MOVER, OPPONENT) + 4;
    DoubleSupplier loss =
        () -> Math.pow((optimizer.value(MOVER, OPPONENT) - label) / FloatNetwork.DISCS, 2) / 2;

    new SgdOptimizer(after).learnValue(MOVER, OPPONENT, label, 1);

    assertStepped(before.embeddings, after.embeddings, 1, loss, 1e-4f, 200);
    assertStepped(before.heads, after.heads, SgdOptimizer.HEAD_RATE, loss, 2e-3f, 20);
  }

  /** Larger weights, so that a nudge seldom switches a unit on or off. */
  private static FloatNetwork farFromKinks() {
    FloatNetwork network = FloatNetwork.random(LAYOUT, 1);
    for (int i = 0; i < network.embeddings.length; i++) {
      network.embeddings[i] *= 20;
    }
    return network;
  }

  @Test
  void aPolicyStepFollowsTheNumericalGradient() {
    FloatNetwork before = FloatNetwork.random(LAYOUT, 2);
    FloatNetwork after = FloatNetwork.random(LAYOUT, 2);
    SgdOptimizer optimizer = new SgdOptimizer(before);
    int best = Long.numberOfTrailingZeros(POSITIONS.get(30).legalSquares());

    new SgdOptimizer(after).learnPolicy(MOVER, OPPONENT, best, 1);

    DoubleSupplier loss = () -> -Math.log(optimizer.policy(MOVER, OPPONENT)[best]);
    assertStepped(before.heads, after.heads, SgdOptimizer.POLICY_RATE, loss, 2e-3f, 20);
  }

  private static void assertStepped(
      float[] before, float[] after, float rate, DoubleSupplier loss, float nudge, int leastMoved) {
    double here = loss.getAsDouble();
    int moved = 0;
    for (int i = 0; i < before.length; i++) {
      float weight = before[i];
      before[i] = weight + nudge;
      double above = loss.getAsDouble();
      before[i] = weight - nudge;
      double below = loss.getAsDouble();
      before[i] = weight;
      // The slopes on the two sides differ only where a unit switches, and then enclose the true
      // one.
      double right = (above - here) / nudge;
      double left = (here - below) / nudge;
      double slope = (left + right) / 2;
      double tolerance = 1e-3 + Math.abs(right - left) / 2;
      assertThat((weight - after[i]) / (double) rate).isCloseTo(slope, within(tolerance));
      moved += Math.abs(slope) > 5 * tolerance ? 1 : 0;
    }
    assertThat(moved).isGreaterThan(leastMoved);
  }

  @Test
  void trainingGivesTheSameWeightsOnEitherKernel() {
    FloatNetwork plain = FloatNetwork.random(LAYOUT, 3);
    FloatNetwork chosen = FloatNetwork.random(LAYOUT, 3);
    for (SgdOptimizer optimizer :
        List.of(new SgdOptimizer(plain, new HiddenLayer(plain)), new SgdOptimizer(chosen))) {
      for (Position position : POSITIONS) {
        optimizer.learnValue(position.mover(), position.opponent(), position.moverCount(), 0.01f);
      }
    }

    assertThat(chosen.embeddings).isEqualTo(plain.embeddings);
    assertThat(chosen.embeddings).isNotEqualTo(FloatNetwork.random(LAYOUT, 3).embeddings);
  }

  @Test
  void theQuantisedNetworkStaysCloseToTheFloatOne() throws IOException {
    FloatNetwork floats;
    try (InputStream in =
        getClass().getResourceAsStream("/io/github/othello4j/eval/network/neural.net")) {
      floats =
          FloatNetwork.of(FileContainer.PATTERN_NETWORK.read(in, "neural", IntegerNetwork::decode));
    }
    // Weights from a file are already round, so move each by up to one step of its lane.
    float[] scales = floats.quantize().laneScales;
    Random random = new Random(1);
    for (int i = 0; i < floats.embeddings.length; i++) {
      floats.embeddings[i] += (random.nextFloat() - 0.5f) / scales[i % scales.length];
    }
    SgdOptimizer exact = new SgdOptimizer(floats);
    PatternSession rounded = new PatternSession(floats.quantize());

    double squares = 0;
    for (Position p : POSITIONS) {
      double value = rounded.evaluate(p.mover(), p.opponent(), p.sideToMove());
      squares += Math.pow(value - exact.value(p.mover(), p.opponent()), 2);
    }

    assertThat(Math.sqrt(squares / POSITIONS.size())).isPositive().isLessThan(0.3);
  }

  @Test
  void divergedWeightsAreRefused() {
    FloatNetwork network = FloatNetwork.random(LAYOUT, 4);
    network.embeddings[500] = Float.NaN;

    assertThatIllegalStateException()
        .isThrownBy(network::quantize)
        .withMessageContaining("diverged");
  }
}
