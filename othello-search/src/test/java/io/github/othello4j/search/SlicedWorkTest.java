package io.github.othello4j.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.contract.Known;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work that time cuts short, on a clock that only the evaluator's calls advance. */
@Timeout(60)
class SlicedWorkTest {
  private static final long MS = 1_000_000;
  private static final BoardShape SMALL = BoardShape.of(6, 6);

  private final AtomicLong now = new AtomicLong();

  private Limits onThisClock(Limits limits) {
    Limits copy = limits.and(Limits.none());
    copy.values.ticker = now::get;
    return copy;
  }

  /** Its values are a thousand times discs. */
  private Evaluator taking(long nanos, BoardShape board) {
    return new Evaluator() {
      @Override
      public double evaluate(Position position) {
        now.addAndGet(nanos);
        return 1000 * Known.HEURISTIC.evaluate(position) / Known.HEURISTIC.unitsPerDisc();
      }

      @Override
      public boolean supports(BoardShape shape) {
        return shape.equals(board);
      }
    };
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 50})
  void aSlowEvaluatorIsCalibratedInAboutTenSeconds(long millis) {
    Evaluator slow = taking(millis * MS, BoardShape.STANDARD);
    Calibration calibration =
        Calibrator.create().withLimits(onThisClock(Limits.none())).calibrate(slow);

    assertThat(now.get() / MS).isBetween(9_000L, 10_000 + 60 * millis);
    Engine engine = Engine.builder().evaluator(slow.withCalibration(calibration)).build();
    assertThat(engine.search(Position.initial(), Limits.depth(1)).score().discs())
        .isBetween(-30.0, 30.0);
  }

  @Test
  void aLimitOnNodesIsNotCutShortHoweverSlowTheEvaluator() {
    Calibrator calibrator = Calibrator.create().withLimits(onThisClock(Limits.nodes(10_000)));

    assertThat(calibrator.calibrate(taking(1000 * MS, SMALL), SMALL))
        .isEqualTo(calibrator.calibrate(taking(0, SMALL), SMALL));
  }

  @Test
  void timedSearchesKeepTheirLimitWhileTheyMeasureAnotherBoard() {
    Engine.Builder builder =
        Engine.builder().evaluator(taking(MS / 50, SMALL)).calibrate(Limits.nodes(20_000));
    Engine engine = builder.build();
    Position start = Position.initial(SMALL);
    Limits limits = onThisClock(Limits.time(Duration.ofMillis(50)).withDepth(3));
    try (SearchSession session = engine.newSession()) {
      for (int move = 0; move < 30; move++) {
        now.set(0);
        SearchResult result = session.search(start, limits);

        assertThat(now.get()).isLessThanOrEqualTo(50 * MS);
        assertThat(result.depth()).isEqualTo(3);
        assertThat(result.score().discs()).isBetween(-18.0, 18.0);
      }
    }
    assertThat(now.get()).as("once the measuring is over").isLessThan(5 * MS);
    assertThat(engine.analyze(start, Limits.depth(5)).moves())
        .hasToString(builder.build().analyze(start, Limits.depth(5)).moves().toString());
  }

  @Test
  void slicesOfPonderingAddUpToTheWholeSearch() {
    Engine engine = Engine.builder().evaluator(taking(MS / 20, BoardShape.STANDARD)).build();
    Limits limits = onThisClock(Limits.depth(7));
    long fresh = engine.search(Known.MIDGAME, limits).nodes();
    try (SearchSession session = engine.newSession()) {
      assertThat(ponder(session, limits)).isGreaterThan(3);
      assertThat(session.search(Known.MIDGAME, limits).nodes()).isLessThan(fresh / 5);
    }
  }

  @Test
  void slicesOfPonderingShareItsLimits() {
    Engine engine =
        Engine.builder()
            .algorithm(Algorithm.mcts())
            .evaluator(taking(MS, BoardShape.STANDARD))
            .build();
    try (SearchSession session = engine.newSession()) {
      assertThat(ponder(session, onThisClock(Limits.nodes(500)))).isGreaterThan(3);
      assertThat(
              session.search(Known.MIDGAME, Limits.nodes(1)).visits().values().stream()
                  .mapToLong(n -> n)
                  .sum())
          .isBetween(480L, 501L);
      now.set(0);
      ponder(session, onThisClock(Limits.time(Duration.ofMillis(300))));
      assertThat(now.get() / MS).isBetween(300L, 302L);
    }
  }

  /** Returns the number of slices. */
  private static int ponder(SearchSession session, Limits limits) {
    Queue<Runnable> queue = new ArrayDeque<>();
    session.ponder(Known.MIDGAME, limits, queue::add);
    int slices = 0;
    for (; !queue.isEmpty(); slices++) {
      queue.remove().run();
    }
    return slices;
  }
}
