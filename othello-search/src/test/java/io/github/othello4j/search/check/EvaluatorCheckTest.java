package io.github.othello4j.search.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.contract.Tripwire;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(300)
class EvaluatorCheckTest {
  private static final Evaluator GREEDY = p -> p.moverCount() - p.opponentCount();
  private static final TestPositions POSITIONS = TestPositions.on(BoardShape.STANDARD);

  private record WithSessions(Supplier<EvaluatorSession> sessions) implements Evaluator {
    @Override
    public double evaluate(Position position) {
      return GREEDY.evaluate(position);
    }

    @Override
    public EvaluatorSession openSession(BoardShape shape) {
      return sessions.get();
    }
  }

  /** A check whose threads race only for a moment. */
  private static EvaluatorCheck brief(Evaluator evaluator) {
    return new EvaluatorCheck(evaluator, BoardShape.STANDARD, POSITIONS, Duration.ofMillis(5));
  }

  private static EvaluatorCheck assertBreaksOnly(Rule rule, Evaluator evaluator, String detail) {
    EvaluatorCheck check =
        rule == Rule.THREAD_SAFE ? EvaluatorCheck.of(evaluator) : brief(evaluator);
    assertThat(check.faults()).containsOnlyKeys(rule);
    assertThatExceptionOfType(AssertionError.class)
        .isThrownBy(check::assertPassed)
        .withMessageContaining(rule.toString())
        .withMessageContaining(detail);
    return check;
  }

  @Test
  void theBuiltInEvaluatorsPassAndAreMeasured() {
    for (EvaluatorProvider provider : Evaluators.providers()) {
      EvaluatorCheck check = brief(provider.create());

      check.assertPassed();
      assertThat(check.meanError()).isPositive();
      assertThat(check.agreement()).isBetween(0.55, 1.0);
      assertThat(check.evaluationsPerSecond()).isPositive();
    }
  }

  @Test
  void itAdvisesOnAMissingCalibrationAndOnAScaleFarFromDiscs() {
    Evaluator heuristic = Evaluators.load("heuristic");
    Evaluator huge = position -> 100 * heuristic.evaluate(position);
    Calibrator quick = Calibrator.create().withLimits(Limits.nodes(150_000));
    EvaluatorCheck calibrated = brief(huge.withCalibration(quick.calibrate(huge)));

    assertThat(brief(heuristic).advice()).singleElement().asString().contains("no calibration");
    assertThat(brief(huge).toString()).contains("no calibration", "times real discs");
    assertThat(calibrated.advice()).isEmpty();
    assertThat(calibrated.meanError()).isLessThan(12);
  }

  @Test
  void perfectValuesHaveNoError() {
    Engine solver = Known.engine();
    EvaluatorCheck check =
        EvaluatorCheck.of(p -> solver.solve(p).score().discs(), BoardShape.of(3, 4));

    check.assertPassed();
    assertThat(check.meanError()).isZero();
    assertThat(check.agreement()).isEqualTo(1);
  }

  @Test
  void aFlippedSignIsCaught() {
    assertBreaksOnly(Rule.SIGN, p -> -Known.HEURISTIC.evaluate(p), "does worse");
  }

  @Test
  void scoringForBlackWhoeverMovesIsCaught() {
    assertBreaksOnly(Rule.SIGN, p -> p.count(Side.BLACK) - p.count(Side.WHITE), "does worse");
  }

  @Test
  void oneWrongSquareIsCaughtAndCanBeWaived() {
    Evaluator lopsided = p -> GREEDY.evaluate(p) + ((p.mover() & Square.G7.bit()) == 0 ? 0 : 0.1);

    assertBreaksOnly(Rule.SYMMETRIC, lopsided, "after").assertPassed(Rule.SYMMETRIC);
  }

  @Test
  void aRareDivisionByZeroIsCaughtAndEndsTheCheck() {
    EvaluatorCheck check =
        assertBreaksOnly(Rule.FINITE, p -> 1.0 / (p.emptyCount() - 1), "returned Infinity on");

    assertThat(check.checked()).containsOnly(Rule.FINITE);
    assertThat(check.meanError()).isNaN();
    assertThatExceptionOfType(AssertionError.class)
        .isThrownBy(() -> check.assertPassed(Rule.FINITE));
  }

  @Test
  void aThrowIsCaught() {
    int[] byDiscs = new int[60];

    assertBreaksOnly(Rule.FINITE, p -> byDiscs[64 - p.emptyCount()], "ArrayIndexOutOfBounds");
  }

  @Test
  void aMissingClassIsAFaultOfTheEvaluator() {
    Evaluator incomplete =
        position -> {
          throw new NoClassDefFoundError("org/example/Tensor");
        };

    assertBreaksOnly(Rule.FINITE, incomplete, "org/example/Tensor");
  }

  @Test
  void noiseIsCaught() {
    Random random = new Random(0);

    assertBreaksOnly(Rule.REPEATABLE, p -> GREEDY.evaluate(p) + random.nextDouble() / 1e6, "later");
  }

  @Test
  void aSessionThatDisagreesIsCaught() {
    Evaluator evaluator = new WithSessions(() -> (mover, opponent, side) -> Long.bitCount(mover));

    assertBreaksOnly(Rule.SESSION, evaluator, "from a session");
  }

  @Test
  void aPriorThatIsNotANumberIsCaught() {
    EvaluatorSession session =
        new EvaluatorSession() {
          @Override
          public double evaluate(long mover, long opponent, Side side) {
            return Long.bitCount(mover) - Long.bitCount(opponent);
          }

          @Override
          public void priors(long mover, long opponent, Side side, double[] weights) {
            weights[Square.A1.index()] = Double.NaN;
          }
        };

    assertBreaksOnly(Rule.SESSION, new WithSessions(() -> session), "gave a1 the prior NaN");
  }

  @Test
  void aBatchThatDisagreesIsCaught() {
    EvaluatorSession session =
        new EvaluatorSession() {
          @Override
          public double evaluate(long mover, long opponent, Side side) {
            return Long.bitCount(mover) - Long.bitCount(opponent);
          }

          @Override
          public double evaluateWithPriors(long mover, long opponent, Side side, double[] weights) {
            return evaluate(mover, opponent, side) + 0.02;
          }
        };

    assertBreaksOnly(Rule.SESSION, new WithSessions(() -> session), "in a batch");
  }

  @Test
  void aBufferSharedBetweenSessionsIsCaught() {
    AtomicInteger buffer = new AtomicInteger();
    Thread caller = Thread.currentThread();
    EvaluatorSession session =
        (mover, opponent, side) -> {
          buffer.set(Long.bitCount(mover));
          if (!Thread.currentThread().equals(caller)) {
            LockSupport.parkNanos(1000); // Loses the race even on one core.
          }
          return buffer.get() - Long.bitCount(opponent);
        };

    assertBreaksOnly(Rule.THREAD_SAFE, new WithSessions(() -> session), "beside other threads");
  }

  @Test
  void anInterruptIsNotMistakenForAVerdict() {
    Evaluator evaluator = new Tripwire(100, Thread.currentThread()::interrupt);

    assertThatExceptionOfType(CancellationException.class)
        .isThrownBy(() -> EvaluatorCheck.of(evaluator));
    assertThat(Thread.interrupted()).isTrue();
  }
}
