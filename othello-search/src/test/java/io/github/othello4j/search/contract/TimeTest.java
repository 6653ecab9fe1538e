package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class TimeTest {
  private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  /** The first search of a JVM, for each algorithm. */
  static final class ColdStart {
    private ColdStart() {}

    public static void main(String[] args) {
      for (Algorithm algorithm : Known.algorithms()) {
        Engine engine = Engine.builder().algorithm(algorithm).build();
        Limits instant = Limits.time(Duration.ofNanos(1));
        System.out.println("move " + engine.search(Position.initial(), instant).bestMove());
      }
    }
  }

  @Test
  void oneNanosecondOnAColdJvmGivesALegalMove() throws Exception {
    assertThat(FreshJvm.run(ColdStart.class, "-Xmx128m"))
        .filteredOn(line -> line.startsWith("move "))
        .hasSameSizeAs(Known.algorithms())
        .isSubsetOf("move d3", "move c4", "move f5", "move e6");
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void anyTimeOrClockGivesALegalMove(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm);
    for (Limits limits :
        List.of(
            Limits.time(Duration.ofNanos(1)),
            Limits.time(Duration.ofMillis(5)),
            Limits.clock(Duration.ZERO, Duration.ZERO),
            Limits.clock(Duration.ofMillis(10), Duration.ofHours(1)))) {
      for (SearchResult result :
          List.of(engine.search(Known.MIDGAME, limits), engine.solve(Known.MIDGAME, limits))) {
        assertThat(result.bestMove()).isIn(Known.MIDGAME.legalMoves());
        assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
        assertThat(result.score().isExact()).isFalse();
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void withNoTimeTheLibrarysEvaluatorsStillLookOnePlyAhead(Algorithm algorithm) {
    for (String name : List.of("neural", "heuristic")) {
      Evaluator evaluator = Evaluators.load(name);
      SearchResult onePly =
          Known.engine(Algorithm.minimax(), evaluator).search(Known.MIDGAME, Limits.depth(1));
      SearchResult hurried =
          Known.engine(algorithm, evaluator)
              .search(Known.MIDGAME, Limits.clock(Duration.ZERO, Duration.ZERO));

      assertThat(hurried.depth()).isOne();
      assertThat(hurried.score()).isEqualTo(onePly.score());
      assertThat(hurried.bestMove()).isEqualTo(onePly.bestMove());
      assertThat(hurried.stopReason()).isEqualTo(StopReason.TIME);
    }
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void anyEvaluatorLooksOnePlyAheadOnRequest(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm, p -> p.moverCount());
    for (Limits spent : List.of(Limits.time(Duration.ZERO), Limits.nodes(1))) {
      assertThat(engine.analyze(Known.MIDGAME, spent).depth()).isZero();
      assertThat(engine.analyze(Known.MIDGAME, spent.withAtLeastOnePly()).depth()).isOne();
    }
  }

  @Test
  void aCancelledSearchLooksOnePlyAheadOnlyWithAFastEvaluator() {
    Cancellation stop = new Cancellation();
    stop.cancel();
    Limits limits = Limits.depth(4).withAtLeastOnePly().withCancellation(stop);
    Engine slow = Known.engine(Algorithm.iterativeDeepening(), p -> p.moverCount());

    assertThat(slow.search(Known.MIDGAME, limits).depth()).isZero();
    assertThat(Known.engine().search(Known.MIDGAME, limits).depth()).isOne();
  }

  @Test
  void anUnfinishedFirstPlyGivesTheBestOfTheMovesThatItSaw() {
    Cancellation stop = new Cancellation();
    Position favourite = Position.initial().play(Move.parse("c4"));
    Evaluator stopsAtTheSecondMove =
        position -> {
          if (!position.equals(favourite)) {
            return 5;
          }
          stop.cancel();
          return 3;
        };

    SearchResult result =
        Known.engine(Algorithm.iterativeDeepening(), stopsAtTheSecondMove)
            .search(Position.initial(), Limits.depth(4).withCancellation(stop));

    assertThat(result.depth()).isZero();
    assertThat(result.bestMove()).hasToString("c4");
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aHugeTimeDoesNotOverflow(Algorithm algorithm) {
    for (Limits limits :
        List.of(
            Limits.time(FOREVER),
            Limits.time(Duration.ofNanos(Long.MAX_VALUE)),
            Limits.clock(FOREVER, FOREVER))) {
      assertThat(Known.engine(algorithm).search(Known.MIDGAME, limits.withDepth(2)).stopReason())
          .isEqualTo(StopReason.DEPTH);
    }
  }

  /** Ten calls fill the time, however slow the machine, so an eleventh is the most there can be. */
  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void aSlowEvaluatorOverrunsByAtMostOneEvaluation(Algorithm algorithm) {
    AtomicInteger calls = new AtomicInteger();
    Engine engine = Known.engine(algorithm, sleepy(calls));
    Limits limits = Limits.time(Duration.ofMillis(50));

    assertThat(engine.search(Known.MIDGAME, limits).stopReason()).isEqualTo(StopReason.TIME);
    assertThat(calls.getAndSet(0)).isLessThanOrEqualTo(11);
    assertThat(engine.solve(Known.MIDGAME, limits).stopReason()).isEqualTo(StopReason.TIME);
    assertThat(calls.get()).isLessThanOrEqualTo(11);
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void aMoveTakesOnlyAShareOfTheClock(Algorithm algorithm) {
    AtomicInteger calls = new AtomicInteger();
    Limits clock = Limits.clock(Duration.ofSeconds(1), Duration.ZERO);

    Known.engine(algorithm, sleepy(calls)).search(Known.MIDGAME, clock);

    assertThat(calls.get() * 5).as("milliseconds asleep").isLessThan(250);
  }

  private static Evaluator sleepy(AtomicInteger calls) {
    return position -> {
      calls.incrementAndGet();
      try {
        Thread.sleep(5);
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
      return position.moverCount();
    };
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aNodeLimitIsKeptAndRepeatsWhateverRanBefore(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm);
    SearchResult first = engine.search(Known.MIDGAME, Limits.nodes(3000));
    engine.search(Known.MIDGAME, Limits.nodes(9000));
    SearchResult again = engine.search(Known.MIDGAME, Limits.nodes(3000));

    assertThat(first.stopReason()).isEqualTo(StopReason.NODES);
    assertThat(first.nodes()).isEqualTo(again.nodes()).isBetween(3000L, 3500L);
    assertThat(first.line()).isEqualTo(again.line());
    assertThat(first.score()).isEqualTo(again.score());
  }
}
