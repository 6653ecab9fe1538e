package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ScoreTest {
  private static Score estimate(double discs) {
    Engine engine = Known.engine(Algorithm.alphaBeta(), position -> -discs);
    return engine.search(Position.initial(), Limits.depth(1)).score();
  }

  private static Score exact(Position position) {
    return Known.engine().solve(position).score();
  }

  @Test
  void proofsRankOutsideEveryEstimate() {
    List<Score> rising =
        List.of(
            exact(Known.LATE_PASS),
            estimate(-1e300),
            estimate(-1e6),
            estimate(-0.01),
            exact(Known.ONLY_DRAW),
            estimate(0.01),
            estimate(1e6),
            estimate(1e300),
            exact(Known.SIX_MOVES),
            exact(Known.ONLY_WIN));

    assertThat(rising).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void estimatesAreKeptToAHundredthAndNotClamped() {
    assertThat(estimate(2.346).discs()).isEqualTo(2.35);
    assertThat(estimate(-999_999.99).discs()).isEqualTo(-999_999.99);
    assertThat(estimate(1e9).discs()).isCloseTo(1e9, withinPercentage(0.001));
  }

  @Test
  void anEstimateOfZeroIsNotADraw() {
    assertThat(estimate(0)).isNotEqualTo(exact(Known.ONLY_DRAW)).isEqualTo(estimate(0.001));
    assertThat(estimate(0)).hasSameHashCodeAs(estimate(0.001));
    assertThat(estimate(0).kind()).isEqualTo(Score.Kind.ESTIMATE);
  }

  @Test
  void aWinSeenBeforeTheEndIsALowerBound() {
    Engine plain =
        Engine.builder()
            .algorithm(Algorithm.alphaBeta())
            .evaluator(Known.HEURISTIC)
            .scoring(Scoring.DISC_COUNT)
            .build();
    Score score = plain.search(Known.WIPE_OUT.undo().position(), Limits.depth(1)).score();

    assertThat(score.kind()).isEqualTo(Score.Kind.LOWER_BOUND);
    assertThat(score).hasToString(">=+21");
  }

  @Test
  void theChanceOfWinningIsSymmetricAndCertainOnlyForAProof() {
    assertThat(Score.winChance(0)).isEqualTo(0.5);
    assertThat(Score.winChance(5) + Score.winChance(-5)).isCloseTo(1, within(1e-12));
    assertThat(Score.winChance(-1e300)).isZero();
    assertThat(estimate(2).winChance()).isEqualTo(Score.winChance(2)).isStrictlyBetween(0.5, 0.7);
    assertThat(exact(Known.SIX_MOVES).winChance()).isEqualTo(1);
    assertThat(exact(Known.LATE_PASS).winChance()).isZero();
  }

  @Test
  void theTextIsTheSameInEveryLocale() {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.GERMANY);
      assertThat(estimate(-2.5)).hasToString("-2.50");
      assertThat(exact(Known.ONLY_WIN)).hasToString("+16");
    } finally {
      Locale.setDefault(before);
    }
  }
}
