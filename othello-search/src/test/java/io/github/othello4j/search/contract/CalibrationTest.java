package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.play.Level;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class CalibrationTest {
  private static final BoardShape BOARD = BoardShape.STANDARD;
  private static final Calibrator QUICK = Calibrator.create().withLimits(Limits.nodes(150_000));
  private static final Calibration OF_HEURISTIC = QUICK.calibrate(Known.HEURISTIC);
  private static final List<Position> MIDGAMES =
      IntStream.range(0, 12).mapToObj(i -> Known.randomGame(i).get(12 + 2 * i)).toList();

  private static Evaluator mapped(Evaluator evaluator, DoubleUnaryOperator map) {
    return position -> map.applyAsDouble(evaluator.evaluate(position));
  }

  private static Engine engine(Evaluator evaluator) {
    return Engine.builder().evaluator(evaluator).build();
  }

  private static Engine calibrated(Evaluator evaluator) {
    return engine(evaluator.withCalibration(QUICK.calibrate(evaluator)));
  }

  private static long nodes(Engine engine, int depth) {
    return MIDGAMES.stream().mapToLong(p -> engine.search(p, Limits.depth(depth)).nodes()).sum();
  }

  @Test
  void theBundledNetworkSavedAndLoadedSearchesAlike() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    PatternNetwork.bundled().save(file);
    Engine copy = engine(Evaluators.load(new ByteArrayInputStream(file.toByteArray())));
    Position endgame = Known.FIVE_PASSES.positions().get(43);

    assertThat(nodes(copy, 8)).isEqualTo(nodes(Engine.create(), 8));
    assertThat(copy.solve(endgame).nodes()).isEqualTo(Engine.create().solve(endgame).nodes());
  }

  @Test
  void aWrappedNetworkPrunesLikeTheOriginal() {
    Engine wrapped = calibrated(mapped(PatternNetwork.bundled(), value -> 1000 * value));

    assertThat(nodes(wrapped, 8)).isLessThan(nodes(Engine.create(), 8) * 3 / 2);
  }

  @Test
  void anyRisingMapOfTheValuesGivesTheSameDiscs() {
    for (DoubleUnaryOperator map :
        List.<DoubleUnaryOperator>of(v -> 1000 * v, v -> v / 1000, Score::winChance)) {
      Calibration calibration = QUICK.calibrate(mapped(Known.HEURISTIC, map));
      double difference = 0;
      for (Position position : MIDGAMES) {
        double value = Known.HEURISTIC.evaluate(position);
        int empties = position.emptyCount();
        difference +=
            Math.abs(
                calibration.discs(map.applyAsDouble(value), empties)
                    - OF_HEURISTIC.discs(value, empties));
      }

      assertThat(difference / MIDGAMES.size()).isLessThan(0.5);
    }
  }

  @Test
  void aLevelPlaysAlikeAtAnyScale() {
    Engine plain = engine(Known.HEURISTIC.withCalibration(OF_HEURISTIC));
    // Powers of two, so that rounding is the same too.
    for (double scale : new double[] {128, 1 / 1024.0}) {
      Engine scaled = calibrated(mapped(Known.HEURISTIC, value -> scale * value));
      for (Position position : Known.randomGame(5)) {
        assertThat(Level.of(12).choose(scaled, position, 7))
            .isEqualTo(Level.of(12).choose(plain, position, 7));
      }
    }
  }

  @Test
  void scoresAreRealDiscs() {
    Engine engine = calibrated(mapped(Known.HEURISTIC, value -> Math.tanh(value / 40)));
    double error = 0;
    double margins = 0;
    for (int seed = 0; seed < 60; seed++) {
      Position position = Known.randomGame(seed).get(48);
      double exact = engine.solve(position).score().discs();
      error += Math.abs(engine.search(position, Limits.depth(2)).score().discs() - exact);
      margins += Math.abs(exact);
    }

    assertThat(error).isLessThan(0.6 * margins);
  }

  @Test
  void estimatesStayWithinTheBoardAndKeepTheirOrder() {
    Calibration bundled = PatternNetwork.bundled().calibration(BOARD).orElseThrow();
    for (Calibration calibration : List.of(bundled, OF_HEURISTIC)) {
      for (int empties = 0; empties <= 64; empties++) {
        double last = -64;
        for (double value = -300; value <= 300; value += 0.5) {
          assertThat(calibration.discs(value, empties)).isStrictlyBetween(last, 64.0);
          last = calibration.discs(value, empties);
        }
        assertThat(calibration.discs(Double.MAX_VALUE, empties)).isBetween(last, 64.0);
      }
    }
    Evaluator wild = mapped(Known.HEURISTIC, value -> 2 * value).withCalibration(OF_HEURISTIC);
    for (Position position : MIDGAMES) {
      for (ScoredMove move : engine(wild).analyze(position, Limits.depth(5)).moves()) {
        assertThat(move.score().discs()).isBetween(-64.0, 64.0);
      }
    }
  }

  @Test
  void itIsRepeatableAndSurvivesAFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("heuristic.calibration");
    QUICK.calibrate(Known.HEURISTIC).save(file);

    assertThat(Calibration.load(file)).isEqualTo(OF_HEURISTIC).hasSameHashCodeAs(OF_HEURISTIC);
    assertThat(OF_HEURISTIC).isNotEqualTo(PatternNetwork.bundled().calibration(BOARD).get());
    assertThatThrownBy(() -> Evaluators.load(file)).hasMessageContaining("is a calibration");
  }

  @Test
  void aDeeperShallowSearchPredictsBetter() {
    assertThat(OF_HEURISTIC.deviation(35, 4, 8)).isLessThan(OF_HEURISTIC.deviation(35, 0, 8));
    assertThat(OF_HEURISTIC.deviation(12, 0, 12)).isBetween(8.0, 16.0);
    assertThatThrownBy(() -> OF_HEURISTIC.deviation(35, 4, 4))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anEvaluatorThatPredictsNothingIsSearchedAtFullWidth() {
    for (Evaluator noise : List.<Evaluator>of(p -> p.hashCode() % 100, p -> 3)) {
      Evaluator carrier = noise.withCalibration(QUICK.calibrate(noise));
      Engine fullWidth = Engine.builder().evaluator(carrier).selective(false).build();

      assertThat(carrier.calibration(BOARD).orElseThrow().allowsPruning()).isFalse();
      assertThat(nodes(engine(carrier), 5)).isEqualTo(nodes(fullWidth, 5));
    }
  }

  @Test
  void aFlippedSignIsAnError() {
    Engine.Builder builder = Engine.builder().evaluator(mapped(Known.HEURISTIC, value -> -value));

    assertThatThrownBy(builder.calibrate(Limits.nodes(150_000))::build)
        .isInstanceOf(EvaluatorException.class)
        .hasMessageContaining("sign flipped");
  }

  @Test
  void scoringForBlackIsAnErrorThatNamesWhite() {
    Evaluator forBlack = p -> Known.HEURISTIC.evaluate(p) * (p.sideToMove() == Side.BLACK ? 1 : -1);

    assertThatThrownBy(() -> QUICK.calibrate(forBlack))
        .hasMessageContaining("sign flipped when White is to move");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void tenGamesDoNotConvictAnEvaluatorThatKnowsNothing(int seed) {
    Calibrator hurried = Calibrator.create().withLimits(Limits.nodes(1));

    assertThat(hurried.calibrate(DenseNetwork.random(seed, 8)).allowsPruning()).isFalse();
  }

  @Test
  void theLargestValuesMapToDiscs() {
    Calibration calibration =
        QUICK.calibrate(mapped(Known.HEURISTIC, value -> Math.copySign(Double.MAX_VALUE, value)));

    assertThat(calibration.discs(Double.MAX_VALUE, 20)).isBetween(1.0, 64.0);
  }

  @Test
  void anUnlimitedSolveMeasuresNothing() {
    Evaluator only8x8 = p -> p.shape().equals(BOARD) ? Known.HEURISTIC.evaluate(p) : Double.NaN;
    Engine engine = Engine.builder().evaluator(only8x8).calibrate(Limits.nodes(1)).build();

    assertThat(engine.solve(Position.initial(BoardShape.of(4, 4))).score().isExact()).isTrue();
  }

  @Test
  void limitsBoundTheEvaluations() {
    AtomicInteger calls = new AtomicInteger();
    Evaluator counted = mapped(Known.HEURISTIC, value -> value + 0 * calls.incrementAndGet());

    Calibration hurried = QUICK.withLimits(Limits.time(Duration.ZERO)).calibrate(counted);
    assertThat(calls.getAndSet(0)).isBetween(100, 600);
    assertThat(hurried.allowsPruning()).isFalse();

    var unused = QUICK.withLimits(Limits.nodes(20_000)).calibrate(counted);
    assertThat(calls.get()).isBetween(5_000, 20_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8_000})
  void aCancellationEndsItInEitherStage(int afterCalls) {
    Cancellation stop = new Cancellation();
    AtomicInteger calls = new AtomicInteger();
    Evaluator cancelling =
        position -> {
          if (calls.incrementAndGet() == afterCalls) {
            stop.cancel();
          }
          return Known.HEURISTIC.evaluate(position);
        };
    Limits limits = Limits.nodes(150_000).withCancellation(stop);

    assertThatThrownBy(Engine.builder().evaluator(cancelling).calibrate(limits)::build)
        .isInstanceOf(CancellationException.class);
    assertThat(calls).hasValue(afterCalls);
  }

  @Test
  void everyBoardCanBeCalibrated() {
    Calibrator brief = QUICK.withLimits(Limits.nodes(5_000));
    for (int columns = 3; columns <= 8; columns++) {
      for (int rows = 3; rows <= 8; rows++) {
        BoardShape shape = BoardShape.of(columns, rows);

        assertThat(brief.calibrate(Known.HEURISTIC, shape).shape()).isEqualTo(shape);
      }
    }
  }

  @Test
  void anEngineMeasuresAnotherBoardAtItsFirstSearch() {
    Evaluator huge = mapped(Known.HEURISTIC, value -> 1000 * value);
    Engine engine = Engine.builder().evaluator(huge).calibrate(Limits.nodes(100_000)).build();
    Position start = Position.initial(BoardShape.of(6, 6));
    Cancellation stop = new Cancellation();
    stop.cancel();

    assertThat(engine.search(start, Limits.depth(8).withCancellation(stop)).stopReason())
        .isEqualTo(StopReason.CANCELLED);
    SearchResult result = engine.search(start, Limits.depth(8));
    assertThat(result.score().discs()).isBetween(-36.0, 36.0);
    assertThat(result.nodes()).isLessThan(Known.engine().search(start, Limits.depth(8)).nodes());
  }

  @Test
  void aStoppedSolveReportsACalibratedEvaluatorsSelectivePass() {
    Engine engine = engine(Known.HEURISTIC.withCalibration(OF_HEURISTIC));
    Limits most = Limits.nodes(Known.engine().solve(Known.AFTER_FFO_40).nodes() / 2);

    SearchResult selective = engine.solve(Known.AFTER_FFO_40, most);

    assertThat(selective.score().isExact()).isFalse();
    assertThat(selective.depth()).isEqualTo(18);
    assertThat(Known.engine().solve(Known.AFTER_FFO_40, most).depth()).isLessThan(18);
  }

  @Test
  void exactScoresDoNotDependOnACalibration() {
    Evaluator wrong = mapped(Known.HEURISTIC, value -> -value).withCalibration(OF_HEURISTIC);
    for (int seed = 0; seed < 4; seed++) {
      Position position = Known.randomGame(seed).get(44);

      assertThat(engine(wrong).solve(position, Limits.nodes(Long.MAX_VALUE - 1)).score())
          .isEqualTo(Engine.create().solve(position).score());
    }
  }

  /** If the calibration's games repeat each other, it is worth 12 discs. */
  @Test
  void anEvenOpeningIsAboutEvenOnABoardWithoutANetwork() {
    BoardShape noCorner = BoardShape.of(BoardShape.STANDARD.squares() << 1);
    Calibration calibration = Calibrator.create().calibrate(Known.HEURISTIC, noCorner);

    assertThat(Math.abs(calibration.discs(0, 56))).isLessThan(7);
    assertThat(Math.abs(calibration.discs(0, 55))).isLessThan(7);
  }

  @Test
  void aCalibrationForAnotherBoardIsRefused() {
    Calibration small = QUICK.calibrate(Known.HEURISTIC, BoardShape.of(4, 4));

    assertThatThrownBy(() -> PatternNetwork.bundled().withCalibration(small))
        .hasMessageContaining("4x4");
    assertThat(Known.HEURISTIC.withCalibration(small).calibration(BOARD)).isEmpty();
    assertThatThrownBy(() -> QUICK.calibrate(PatternNetwork.bundled(), BoardShape.of(5, 5)))
        .hasMessageContaining("does not know the 5x5 board");
  }
}
