package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Players;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(300)
class MonteCarloTest {
  static List<Algorithm> kinds() {
    return List.of(Algorithm.mcts(), Algorithm.mctsRollouts());
  }

  private static Engine.Builder builder(Algorithm algorithm) {
    return Engine.builder().algorithm(algorithm).evaluator(Known.HEURISTIC);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void proofsAgreeWithTheSolverOnAnyNumberOfThreads(Algorithm algorithm) {
    for (int seed = 0; seed < 60; seed++) {
      List<Position> game = Known.randomGame(seed);
      Position position = game.get(game.size() - 2 - seed % 7);
      Map<Move, Double> truth = new HashMap<>();
      Known.engine()
          .analyze(position, Limits.none().withSolveFrom(64))
          .moves()
          .forEach(move -> truth.put(move.move(), move.score().discs()));
      Engine engine = builder(algorithm).threads(1 + seed % 3).build();

      SearchResult best = engine.search(position, Limits.none());
      assertThat(best.stopReason()).isEqualTo(StopReason.SOLVED);
      assertProves(best.score(), Collections.max(truth.values()));
      assertThat(Math.signum(truth.get(best.bestMove())))
          .isEqualTo(Math.signum(Collections.max(truth.values())));
      for (ScoredMove move : engine.analyze(position, Limits.none()).moves()) {
        assertProves(move.score(), truth.get(move.move()));
        Position end = Known.after(position, move.line());
        assertThat(end.isOver()).isTrue();
        assertThat((double) end.margin(position.sideToMove())).isEqualTo(move.score().discs());
      }
    }
  }

  private static void assertProves(Score score, double truth) {
    assertThat(score.kind()).isNotEqualTo(Score.Kind.ESTIMATE);
    assertThat(Math.signum(score.discs())).isEqualTo(Math.signum(truth));
    assertThat(Math.abs(score.discs()))
        .isBetween(score.isExact() ? Math.abs(truth) : 0, Math.abs(truth));
  }

  @Test
  void rolloutsNeedNoEvaluatorAndProveTheFourByFourGame() {
    Engine engine = Engine.builder().algorithm(Algorithm.mctsRollouts()).build();

    SearchResult result = engine.search(Position.initial(BoardShape.of(4, 4)), Limits.none());

    assertProves(result.score(), -10);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void morePlayoutsPlayBetter(Algorithm algorithm) {
    Engine engine = builder(algorithm).build();
    Match match = Match.builder().games(20).openings(Known.randomOpenings(10)).build();

    MatchResult result =
        match.play(Players.of(engine, Limits.nodes(120)), Players.of(engine, Limits.nodes(6)));

    assertThat(result.pointShare()).isGreaterThanOrEqualTo(0.75);
  }

  @Test
  void rolloutsFollowTheSeedAndNeverAskTheEvaluator() {
    Engine.Builder builder = builder(Algorithm.mctsRollouts()).evaluator(position -> Double.NaN);
    LongFunction<String> scores =
        seed -> builder.seed(seed).build().analyze(Known.MIDGAME, Limits.nodes(500)).moves() + "";

    assertThat(scores.apply(1)).isEqualTo(scores.apply(1)).isNotEqualTo(scores.apply(2));
  }

  @Test
  void threadsShareThePlayoutsAndEndWithTheSearch() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Phaser allThree = new Phaser(3);
    Evaluator meeting =
        position -> {
          if (threads.add(Thread.currentThread())) {
            allThree.arriveAndAwaitAdvance();
          }
          return 0;
        };
    Engine engine = builder(Algorithm.mcts()).evaluator(meeting).threads(3).build();

    assertThat(engine.search(Known.MIDGAME, Limits.nodes(5000)).nodes()).isBetween(5000L, 5002L);
    assertThat(threads).hasSize(3).filteredOn(Thread::isAlive).containsOnly(Thread.currentThread());
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void playoutsGoOnWhenTheTreeIsFull(Algorithm algorithm) {
    Engine engine = builder(algorithm).memoryMegabytes(1).threads(2).build();

    SearchResult result = engine.search(Known.MIDGAME, Limits.nodes(20_000));

    assertThat(result.nodes()).isBetween(20_000L, 20_001L);
    assertThat(Known.after(Known.MIDGAME, result.line()).emptyCount())
        .isEqualTo(Known.MIDGAME.emptyCount() - result.depth());
  }

  /** Enough playouts to overflow the heap if the tree had no cap. */
  static final class LongRun {
    private LongRun() {}

    public static void main(String[] args) {
      Engine.Builder builder = builder(Algorithm.mcts()).evaluator(position -> 0);
      Engine engine = (args.length == 0 ? builder : builder.memoryMegabytes(1024)).build();
      try {
        System.out.println(engine.search(Known.MIDGAME, Limits.nodes(200_000)).nodes());
      } catch (OutOfMemoryError e) {
        System.out.println("out of memory");
      }
    }
  }

  @Test
  void aLongRunFitsInASmallHeapBecauseOfTheCap() throws Exception {
    assertThat(FreshJvm.run(LongRun.class, "-Xmx32m")).contains("200000");
    assertThat(FreshJvm.run(LongRun.class, "-Xmx32m", "uncapped")).contains("200000");
  }
}
