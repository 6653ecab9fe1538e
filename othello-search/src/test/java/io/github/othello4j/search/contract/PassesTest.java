package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PassesTest {
  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aForcedPassIsTheAnswerUnderEveryLimit(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm);
    for (Position position : List.of(Known.EARLY_PASS, Known.LATE_PASS)) {
      for (Limits limits :
          List.of(
              Limits.depth(1),
              Limits.depth(3),
              Limits.nodes(1),
              Limits.nodes(1000),
              Limits.time(Duration.ZERO))) {
        for (SearchResult result :
            List.of(engine.search(position, limits), engine.analyze(position, limits))) {
          assertThat(result.moves()).extracting(ScoredMove::move).containsExactly(Move.PASS);
          assertThat(result.score().discs()).isFinite();
          assertThat(result.score().winChance()).isBetween(0.0, 1.0);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aPassUsesNoDepth(Algorithm algorithm) {
    SearchResult result = Known.engine(algorithm).search(Known.EARLY_PASS, Limits.depth(1));

    assertThat(result.depth()).isEqualTo(1);
    assertThat(result.line().toString()).isIn("[pass, e3]", "[pass, f6]");
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aPositionWithAForcedPassIsSolved(Algorithm algorithm) {
    SearchResult result = Known.engine(algorithm).solve(Known.LATE_PASS);

    assertThat(result.score()).hasToString("-24");
    assertThat(Known.after(Known.LATE_PASS, result.line()).margin(Side.BLACK)).isEqualTo(-24);
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aLineThroughAPassReplaysToItsScore(Algorithm algorithm) {
    SearchResult result = Known.engine(algorithm).search(Known.ONLY_WIN, Limits.none());
    Position end = Known.after(Known.ONLY_WIN, result.line());

    assertThat(end.isOver()).isTrue();
    assertThat((double) end.margin(Side.WHITE)).isEqualTo(result.score().discs());
    if (result.score().isExact()) { // Monte Carlo tree search may stop at a lesser win.
      assertThat(result.line()).contains(Move.PASS);
      assertThat(result.score()).hasToString("+16");
    }
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void theEvaluatorIsNeverAskedAboutAPassOrAFinishedGame(Algorithm algorithm) {
    AtomicInteger asked = new AtomicInteger();
    Engine engine =
        Known.engine(
            algorithm,
            position -> {
              assertThat(position.legalSquares()).isNotZero();
              asked.incrementAndGet();
              return position.moverCount();
            });
    for (Game game : List.of(Known.FIVE_PASSES, Known.WIPE_OUT)) {
      for (Position position : game.undo().positions()) {
        engine.search(position, Limits.depth(2).withNodes(200));
      }
    }
    assertThat(asked).hasPositiveValue();
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aFinishedGameIsRefused(Algorithm algorithm) {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Known.engine(algorithm).search(Known.WIPE_OUT.position(), Limits.depth(1)))
        .withMessageContaining("the game is over");
  }
}
