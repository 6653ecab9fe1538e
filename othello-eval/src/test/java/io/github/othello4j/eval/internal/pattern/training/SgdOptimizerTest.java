package io.github.othello4j.eval.internal.pattern.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.RandomGames;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.internal.pattern.IntegerNetwork;
import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternSession;
import io.github.othello4j.eval.internal.pattern.ShapeText;
import io.github.othello4j.eval.internal.samples.SampleBuffer;
import io.github.othello4j.eval.samples.Sample;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("kernel")
class SgdOptimizerTest {
  private static final Layout LAYOUT =
      ShapeText.parse(BoardShape.STANDARD, 64, "a1b2c3d4", "moves:c3d3");
  private static final List<Position> POSITIONS = RandomGames.positions(4);
  private static final long MOVER = POSITIONS.get(30).mover();
  private static final long OPPONENT = POSITIONS.get(30).opponent();
  private static final int BIAS = LAYOUT.phase(MOVER, OPPONENT) * LAYOUT.headSize() + LAYOUT.width;

  @Test
  void aValueStepFollowsTheNumericalGradient() {
    FloatNetwork before = farFromKinks();
    FloatNetwork after = farFromKinks();
    SgdOptimizer optimizer = optimizer(before);
    float label = Math.round(optimizer.value(MOVER, OPPONENT) + 4);
    SampleBuffer one = samples(POSITIONS.subList(30, 31), position -> label);
    DoubleSupplier loss =
        () -> Math.pow((optimizer.value(MOVER, OPPONENT) - label) / FloatNetwork.DISCS, 2) / 2;

    optimizer(after).learn(one, 0, 1, 1, new PhaseErrors());
    int half = after.heads.length / 2;
    System.arraycopy(before.heads, half, after.heads, half, half); // Undo the policy's step.

    assertStepped(before.embeddings, after.embeddings, 1, loss, 1e-4f, 200);
    assertStepped(before.heads, after.heads, SgdOptimizer.HEAD_RATE, loss, 2e-3f, 20);
  }

  @Test
  void aLopsidedPositionCountsLessUnlessAWipeOutWasMissed() {
    double close = biasStep(0, -20);

    assertThat(biasStep(40, 20) / close).isBetween(0.1, 0.25);
    assertThat(biasStep(40, -64) / close).isCloseTo(1, within(0.01));
    assertThat(biasStep(80, 64)).isZero();
  }

  /** How far one sample moves the bias of a network that gives about the same value everywhere. */
  private static double biasStep(float value, float label) {
    FloatNetwork network = FloatNetwork.random(LAYOUT, 1);
    network.heads[BIAS] = value / FloatNetwork.DISCS;
    SampleBuffer one = samples(POSITIONS.subList(30, 31), position -> label);
    optimizer(network).learn(one, 0, 1, 1, new PhaseErrors());
    return network.heads[BIAS] - value / FloatNetwork.DISCS;
  }

  private static SgdOptimizer optimizer(FloatNetwork network) {
    return new SgdOptimizer(network, 1, 1, new Workers(1));
  }

  private static SampleBuffer samples(List<Position> positions, ToDoubleFunction<Position> label) {
    SampleBuffer samples = new SampleBuffer(positions.size());
    positions.stream()
        .filter(position -> position.legalSquares() != 0)
        .forEach(p -> samples.add(Sample.of(p, label.applyAsDouble(p), p.legalMoves().get(0))));
    return samples;
  }

  /** Larger weights, so that a nudge seldom switches a unit on or off, and an even position. */
  private static FloatNetwork farFromKinks() {
    FloatNetwork network = FloatNetwork.random(LAYOUT, 1);
    for (int i = 0; i < network.embeddings.length; i++) {
      network.embeddings[i] *= 20;
    }
    network.heads[BIAS] -= optimizer(network).value(MOVER, OPPONENT) / FloatNetwork.DISCS;
    return network;
  }

  @Test
  void aPolicyStepFollowsTheNumericalGradient() {
    FloatNetwork before = FloatNetwork.random(LAYOUT, 2);
    FloatNetwork after = FloatNetwork.random(LAYOUT, 2);
    PolicyHead policy = new PolicyHead(before, HiddenLayer.of(before));
    int best = Long.numberOfTrailingZeros(POSITIONS.get(30).legalSquares());

    new PolicyHead(after, HiddenLayer.of(after)).learn(MOVER, OPPONENT, best, 1);

    DoubleSupplier loss = () -> -Math.log(policy.chances(MOVER, OPPONENT)[best]);
    assertStepped(before.heads, after.heads, PolicyHead.RATE, loss, 2e-3f, 20);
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
  void trainingGivesTheSameWeightsOnEitherKernelAndAnyNumberOfThreads() {
    FloatNetwork plain = trained(1, HiddenLayer::new);
    FloatNetwork chosen = trained(3, HiddenLayer::of);

    assertThat(chosen.embeddings).isEqualTo(plain.embeddings);
    assertThat(chosen.heads).isEqualTo(plain.heads);
    assertThat(chosen.embeddings).isNotEqualTo(FloatNetwork.random(LAYOUT, 3).embeddings);
  }

  private static FloatNetwork trained(int threads, Function<FloatNetwork, HiddenLayer> kernel) {
    FloatNetwork network = FloatNetwork.random(LAYOUT, 3);
    SampleBuffer samples = samples(POSITIONS, Position::moverCount);
    try (Workers workers = new Workers(threads)) {
      SgdOptimizer optimizer = new SgdOptimizer(network, samples.size(), 0.3f, workers, kernel);
      optimizer.initRowRates(samples);
      for (int step = 0; step < 50; step++) {
        optimizer.learn(samples, 0, samples.size(), 1, new PhaseErrors());
      }
    }
    return network;
  }

  @Test
  void theQuantisedNetworkStaysCloseToTheFloatOne() throws IOException {
    FloatNetwork floats;
    try (InputStream in =
        getClass().getResourceAsStream("/io/github/othello4j/eval/network/neural.net")) {
      floats =
          FloatNetwork.of(
              IntegerNetwork.decode(FileContainer.open(in, "neural", "a network").content(), 3));
    }
    // Weights from a file are already round, so move each by up to one step of its lane.
    float[] scales = floats.quantize().laneScales;
    Random random = new Random(1);
    for (int i = 0; FloatNetwork.START + i < floats.embeddings.length; i++) {
      floats.embeddings[FloatNetwork.START + i] +=
          (random.nextFloat() - 0.5f) / scales[i % scales.length];
    }
    SgdOptimizer exact = optimizer(floats);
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
