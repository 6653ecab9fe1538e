package io.github.othello4j.eval.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.RandomGames;
import io.github.othello4j.eval.internal.Envelope;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("kernel")
class DescentTest {
  private static final Layout LAYOUT =
      new Layout(64, new long[] {Layout.squares("a1b2c3d4")}, new long[] {Layout.squares("c3d3")});
  private static final List<Position> POSITIONS = RandomGames.positions(4);
  private static final long MOVER = POSITIONS.get(30).mover();
  private static final long OPPONENT = POSITIONS.get(30).opponent();

  @Test
  void aValueStepFollowsTheNumericalGradient() {
    FloatNetwork before = farFromKinks();
    FloatNetwork after = farFromKinks();
    Descent descent = new Descent(before);
    float label = descent.value(MOVER, OPPONENT) + 4;
    DoubleSupplier loss =
        () -> Math.pow((descent.value(MOVER, OPPONENT) - label) / FloatNetwork.DISCS, 2) / 2;

    new Descent(after).learnValue(MOVER, OPPONENT, label, 1);

    assertStepped(before.embeddings, after.embeddings, 1, loss, 1e-4f, 200);
    assertStepped(before.heads, after.heads, Descent.HEAD_RATE, loss, 2e-3f, 20);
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
    Descent descent = new Descent(before);
    int best = Long.numberOfTrailingZeros(POSITIONS.get(30).legalSquares());

    new Descent(after).learnPolicy(MOVER, OPPONENT, best, 1);

    DoubleSupplier loss = () -> -Math.log(descent.policy(MOVER, OPPONENT)[best]);
    assertStepped(before.heads, after.heads, Descent.POLICY_RATE, loss, 2e-3f, 20);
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
    for (Descent descent :
        List.of(new Descent(plain, new HiddenLayer(plain)), new Descent(chosen))) {
      for (Position position : POSITIONS) {
        descent.learnValue(position.mover(), position.opponent(), position.moverCount(), 0.01f);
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
      floats = FloatNetwork.of(Envelope.PATTERN_NETWORK.read(in, "neural", IntegerNetwork::decode));
    }
    // Weights from a file are already round, so move each by up to one step of its lane.
    float[] scales = floats.quantize().laneScales;
    Random random = new Random(1);
    for (int i = 0; i < floats.embeddings.length; i++) {
      floats.embeddings[i] += (random.nextFloat() - 0.5f) / scales[i % scales.length];
    }
    Descent exact = new Descent(floats);
    NetworkSession rounded = new NetworkSession(floats.quantize());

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
