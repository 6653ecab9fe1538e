package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class CancelTest {
  private final Cancellation cancellation = new Cancellation();
  private final Limits endless = Limits.none().withCancellation(cancellation);

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  /** Search, hints, and the two ways of solving. */
  private static List<SearchResult> everyCall(Engine engine, Limits limits) {
    return List.of(
        engine.search(Known.MIDGAME, limits),
        engine.analyze(Known.MIDGAME, limits),
        engine.solve(Known.MIDGAME, limits),
        engine.solveOutcome(Known.MIDGAME, limits));
  }

  private static void assertStopped(SearchResult result, StopReason reason) {
    assertThat(result.stopReason()).isEqualTo(reason);
    assertThat(result.bestMove()).isIn(Known.MIDGAME.legalMoves());
    assertThat(result.score().kind()).isEqualTo(Score.Kind.ESTIMATE);
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void whatIsCancelledBeforeItStartsVisitsNothing(Algorithm algorithm) {
    cancellation.cancel();

    for (SearchResult result : everyCall(Known.engine(algorithm), endless)) {
      assertStopped(result, StopReason.CANCELLED);
      assertThat(result.nodes()).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void anInterruptStopsEveryCallAndStaysSet(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm);
    Thread.currentThread().interrupt();

    everyCall(engine, Limits.none()).forEach(r -> assertStopped(r, StopReason.INTERRUPTED));
    assertThat(Thread.interrupted()).isTrue();
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void moveNowGivesTheBestSoFarAndTheNextSearchIsRight(Algorithm algorithm) {
    Tripwire evaluator = new Tripwire(2000, cancellation::cancel);
    Engine engine = Known.engine(algorithm, evaluator);
    SearchResult before = engine.search(Known.MIDGAME, Limits.depth(1));

    SearchResult result = engine.search(Known.MIDGAME, endless);

    assertStopped(result, StopReason.CANCELLED);
    assertThat(evaluator.calls()).isEqualTo(2000);
    assertThat(result.depth()).isGreaterThan(1);
    SearchResult after = engine.search(Known.MIDGAME, Limits.depth(1));
    assertThat(after.moves().toString()).isEqualTo(before.moves().toString());
    assertThat(engine.solve(Known.SIX_MOVES).moves()).hasToString("[e1 +2]");
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void aCancelledSearchToAFixedDepthStillKnowsSomething(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm, new Tripwire(2000, cancellation::cancel));

    assertThat(engine.search(Known.MIDGAME, endless.withDepth(30)).depth()).isPositive();
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void hintsImproveLiveNameTheirPositionAndStop(Algorithm algorithm) {
    List<SearchResult> reports = new ArrayList<>();
    SearchResult last =
        Known.engine(algorithm)
            .analyze(
                Known.MIDGAME,
                endless,
                report -> {
                  reports.add(report);
                  if (reports.size() == 3) {
                    cancellation.cancel();
                  }
                });

    assertStopped(last, StopReason.CANCELLED);
    assertThat(last.nodes()).isEqualTo(reports.get(2).nodes());
    assertThat(reports).extracting(SearchResult::nodes).isSorted();
    for (SearchResult report : reports) {
      assertThat(report.position()).isEqualTo(Known.MIDGAME);
      assertThat(report.moves())
          .isSortedAccordingTo(Comparator.comparing(ScoredMove::score).reversed())
          .extracting(ScoredMove::move)
          .containsExactlyInAnyOrderElementsOf(Known.MIDGAME.legalMoves());
    }
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void whatAListenerThrowsReachesTheCaller(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm);
    Consumer<SearchResult> listener =
        report -> {
          throw new IllegalStateException("enough");
        };

    assertThatIllegalStateException()
        .isThrownBy(() -> engine.analyze(Known.MIDGAME, Limits.none(), listener))
        .withMessage("enough");
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void anotherThreadStopsASearchOnSeveralThreads(Algorithm algorithm) {
    Engine engine =
        Engine.builder().algorithm(algorithm).evaluator(Known.HEURISTIC).threads(2).build();
    CompletableFuture.delayedExecutor(30, TimeUnit.MILLISECONDS).execute(cancellation::cancel);

    assertStopped(engine.search(Known.MIDGAME, endless), StopReason.CANCELLED);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void anInterruptedSolveIsNotExactAndTheNextIsRight(int threads) {
    Engine engine = Engine.builder().evaluator(Known.HEURISTIC).threads(threads).build();
    Executor later = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS);
    later.execute(Thread.currentThread()::interrupt);

    assertStopped(engine.solve(Known.MIDGAME), StopReason.INTERRUPTED);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(engine.solve(Known.SIX_MOVES).moves()).hasToString("[e1 +2]");
  }

  @Test
  void whereverASolveIsCutOffItClaimsOnlyWhatIsTrue() {
    Engine engine = Known.engine();
    Position position = Known.randomGame(5).get(47);
    double truth = engine.solve(position).score().discs();

    Score score;
    long nodes = 1;
    do {
      score = engine.solve(position, Limits.nodes(nodes)).score();
      nodes += nodes / 4 + 1;
      switch (score.kind()) {
        case EXACT -> assertThat(score.discs()).isEqualTo(truth);
        case LOWER_BOUND -> assertThat(score.discs()).isLessThanOrEqualTo(truth);
        case UPPER_BOUND -> assertThat(score.discs()).isGreaterThanOrEqualTo(truth);
        case ESTIMATE -> {}
      }
    } while (!score.isExact());
    assertThat(nodes).as("the first limits cut it off").isGreaterThan(100);
  }
}
