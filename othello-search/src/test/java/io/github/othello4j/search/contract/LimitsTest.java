package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.StopReason;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  private static final Duration SECOND = Duration.ofSeconds(1);

  private static StopReason stopReason(Limits limits) {
    return Known.engine().search(Known.MIDGAME, limits).stopReason();
  }

  private static void assertRefused(ThrowingCallable call, String cause) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
  }

  @Test
  void aClockThatHasRunOutCountsAsZeroAndStillGivesAMove() {
    Limits overdrawn = Limits.clock(Duration.ofMillis(-3), SECOND);

    assertThat(overdrawn).isEqualTo(Limits.clock(Duration.ZERO, SECOND));
    assertThat(Known.engine().search(Position.initial(), overdrawn).bestMove())
        .isIn(Position.initial().legalMoves());
  }

  @Test
  void whatIsOutOfRangeIsRefusedByName() {
    assertRefused(() -> Limits.depth(0), "depth must be at least 1, not 0");
    assertRefused(() -> Limits.nodes(0), "nodes must be at least 1, not 0");
    assertRefused(() -> Limits.time(Duration.ofNanos(-1)), "time must not be negative");

    assertRefused(() -> Limits.clock(SECOND, SECOND.negated()), "increment");
    assertRefused(() -> Limits.none().withSolveFrom(65), "0 to 64, not 65");
    assertRefused(() -> Limits.none().withSolveFrom(-1), "0 to 64, not -1");
  }

  @Test
  void limitsAreImmutable() {
    Limits limits = Limits.depth(3);

    assertThat(limits.withNodes(5).withTime(SECOND)).hasToString("depth 3, 5 nodes, 1000.0 ms");
    assertThat(limits.and(Limits.depth(2))).hasToString("depth 2");
    assertThat(limits).hasToString("depth 3");
    assertThat(Limits.none()).hasToString("no limit");
  }

  @Test
  void equalLimitsFindEqualMoves() {
    Limits limits = Limits.depth(3).withNodes(5000);
    Limits same = Limits.nodes(5000).and(Limits.depth(3));

    assertThat(limits).isEqualTo(same).hasSameHashCodeAs(same).isNotEqualTo(limits.withDepth(2));
    assertThat(Known.engine().analyze(Known.MIDGAME, limits).moves())
        .isEqualTo(Known.engine().analyze(Known.MIDGAME, same).moves())
        .doesNotHaveDuplicates();
  }

  @Test
  void theFirstLimitReachedEndsTheSearch() {
    Limits generous = Limits.depth(30).withNodes(1L << 40).withTime(Duration.ofHours(1));

    assertThat(stopReason(generous.withDepth(2))).isEqualTo(StopReason.DEPTH);
    assertThat(stopReason(generous.withNodes(100))).isEqualTo(StopReason.NODES);
    assertThat(stopReason(generous.withTime(Duration.ZERO))).isEqualTo(StopReason.TIME);
  }

  @Test
  void combinedLimitsKeepTheTighterOfEach() {
    Limits one = Limits.depth(3).withNodes(90).withClock(SECOND, Duration.ZERO).withSolveFrom(8);
    Limits two = Limits.depth(5).withNodes(70).withClock(SECOND.multipliedBy(2), SECOND);
    String tighter = "depth 3, 70 nodes, 1000.0 ms, clock 1.0 s + 0.0, exact from 8";

    assertThat(one.and(two.withTime(SECOND))).hasToString(tighter);
    assertThat(two.withTime(SECOND).and(one)).hasToString(tighter);
  }

  @Test
  void everyCancellationStillApplies() {
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();
    Limits first = Limits.depth(2).withCancellation(cancelled);
    Limits idle = Limits.none().withCancellation(new Cancellation());

    for (Limits limits :
        List.of(first.withCancellation(new Cancellation()), first.and(idle), idle.and(first))) {
      assertThat(stopReason(limits)).isEqualTo(StopReason.CANCELLED);
    }
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void atTheHorizonDepthIsIgnoredButNodesAreNot(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm);
    int empties = Known.SIX_MOVES.emptyCount();
    Limits horizon = Limits.depth(1).withSolveFrom(empties);

    assertThat(engine.analyze(Known.SIX_MOVES, horizon).moves())
        .map(ScoredMove::toString)
        .containsExactlyInAnyOrder("e1 +2", "d2 -2", "h2 -4", "c2 -12", "d1 -22", "e8 -22");
    assertThat(engine.search(Known.SIX_MOVES, horizon.withSolveFrom(empties - 1)).stopReason())
        .isEqualTo(StopReason.DEPTH);
    assertThat(engine.search(Known.MIDGAME, horizon.withSolveFrom(64).withNodes(500)).stopReason())
        .isEqualTo(StopReason.NODES);
  }
}
