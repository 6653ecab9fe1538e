package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TunedSearchTest {

  @ParameterizedTest
  @CsvSource({
    "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X, g8, 18",
    "-XXXXXX---XOOOO--XOXXOOX-OOOOOOOOOOOXXOOOOOXXOOX--XXOO----XXXXX- X, a4, 10",
    "--OOOO--X-OOOOO-XXOOXOXXXOXOXXXXXXXOXXXX-XXOXOXX--OXXX-X----X--- O, g8, 2",
    "OO-OOOOXXOOXXXXXOOXOOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X, c1, 38"
  })
  void knownProblemsAreSolvedOnAnyThreadsAndTable(String board, String move, int discs) {
    for (Engine engine :
        List.of(Engine.create(), Engine.builder().threads(8).memoryMegabytes(1).build())) {
      SearchResult proof = engine.solve(Position.parse(board));

      assertThat(proof.bestMove()).isEqualTo(Move.parse(move));
      assertThat(proof.score().isExact()).isTrue();
      assertThat(proof.score().discs()).isEqualTo(discs);
    }
  }

  @Test
  void aWipeOutNeedsNoProofThatNothingIsBetter() {
    Position ffo59 =
        Position.parse("-----------------------O--OOOOO---OOOOOXOOOOXXXX--XXOOXX--XX-O-X X");

    assertThat(Engine.create().solve(ffo59, Limits.nodes(50_000_000)).score()).hasToString("+64");
  }

  @Test
  void crowdedThreadsOnTheSmallestTableAgreeWithOne() {
    Engine crowded = Engine.builder().threads(16).memoryMegabytes(1).build();
    for (int seed = 0; seed < 3; seed++) {
      Position position = Known.randomGame(seed).get(44);

      assertThat(crowded.solve(position).score())
          .isEqualTo(Engine.create().solve(position).score());
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("othello-search"));
  }

  @Test
  void aBoundIsNeverShownAsAValue() {
    SearchResult all = Engine.create().analyze(Known.SIX_MOVES, Limits.none());

    assertThat(all.moves())
        .extracting(scored -> scored.move() + " " + scored.score())
        .containsExactlyInAnyOrder("e1 +2", "d2 -2", "h2 -4", "c2 -12", "d1 -22", "e8 -22");
  }

  @Test
  void theScoringRuleDecidesWhoGetsTheEmptySquares() {
    Position position =
        Position.parse("XXXXXXX-XXXXOOXOXXOOXXOOOOOOOOOOOXOOOO-OOOOOXXOOOOOO-XXO-XXXXXX- O");

    SearchResult counted = Engine.builder().scoring(Scoring.DISC_COUNT).build().solve(position);

    assertThat(Engine.create().solve(position).score()).hasToString("-22");
    assertThat(counted.bestMove() + " " + counted.score()).isEqualTo("h8 -21");
  }

  @Test
  void aSearchRepeatsWhateverRanBefore() {
    Engine engine = Engine.create();
    Position endgame = Known.FIVE_PASSES.positions().get(44);
    Supplier<List<Object>> trace =
        () -> {
          SearchResult midgame = engine.search(Known.MIDGAME, Limits.nodes(30_000));
          SearchResult proof = engine.solve(endgame);
          return List.of(midgame.line(), midgame.score(), proof.line(), proof.nodes());
        };
    List<Object> first = trace.get();

    var unused = Known.engine().search(Known.MIDGAME, Limits.nodes(30_000));
    unused = engine.analyze(endgame, Limits.none());

    assertThat(trace.get()).isEqualTo(first);
  }

  @Test
  void selectivePruningSavesNodesAndCanBeSwitchedOff() {
    Limits limits = Limits.depth(6);
    SearchResult oracle =
        Engine.builder().algorithm(Algorithm.alphaBeta()).build().search(Known.MIDGAME, limits);

    SearchResult full = Engine.builder().selective(false).build().search(Known.MIDGAME, limits);

    assertThat(full.score()).isEqualTo(oracle.score());
    assertThat(full.nodes()).isLessThan(oracle.nodes());
    assertThat(Engine.create().search(Known.MIDGAME, limits).nodes()).isLessThan(full.nodes());
  }

  @Test
  void anEvaluatorThatFailsOnAHelperThreadFailsTheSearch() {
    Thread caller = Thread.currentThread();
    Evaluator loyal = p -> Thread.currentThread() == caller ? p.moverCount() : Double.NaN;
    Engine engine = Engine.builder().evaluator(loyal).threads(2).build();

    assertThatThrownBy(() -> engine.search(Known.MIDGAME, Limits.depth(20)))
        .isInstanceOf(EvaluatorException.class)
        .hasMessageContaining("NaN");
  }

  @Test
  void aCheckedExceptionOnAHelperThreadNamesTheEvaluator() {
    Thread caller = Thread.currentThread();
    Evaluator sneaky =
        p -> Thread.currentThread() == caller ? p.moverCount() : sneak(new IOException("gone"));
    Engine engine = Engine.builder().evaluator(sneaky).threads(2).build();

    assertThatThrownBy(() -> engine.search(Known.MIDGAME, Limits.depth(20)))
        .isInstanceOf(EvaluatorException.class)
        .hasMessageContaining("gone");
  }

  @SuppressWarnings("unchecked")
  private static <T extends Exception> int sneak(Exception e) throws T {
    throw (T) e;
  }

  @Test
  void aSearchStoppedAtAnyNodeNeverCallsASavableGameLost() {
    Engine greedy = Engine.builder().evaluator(Evaluators.load("disc-count")).build();
    Position position = Known.WIPE_OUT.undo().undo().position();
    Move blunder = Known.WIPE_OUT.moves().get(15);
    Position tempting = position.play(blunder);
    Engine tempted = Engine.builder().evaluator(p -> p.equals(tempting) ? -50 : 0).build();

    assertThat(tempted.search(position, Limits.depth(1)).bestMove()).isEqualTo(blunder);
    assertThat(greedy.search(position, Limits.depth(3)).score().winChance()).isPositive();
    for (int nodes = 1; nodes < 60; nodes++) {
      assertThat(tempted.search(position, Limits.nodes(nodes)).score().winChance()).isPositive();
    }
  }

  @Test
  void anUnfinishedSolveFallsBackOnTheEnginesOwnEvaluator() {
    Engine engine = Engine.builder().evaluator(p -> 0.25).build();

    SearchResult result = engine.solve(Known.MIDGAME, Limits.nodes(20_000));

    assertThat(Math.abs(result.score().discs())).isEqualTo(0.25);
  }

  @Test
  void aForcedMoveTakesNothingFromTheClock() {
    Limits clock = Limits.clock(Duration.ofMinutes(1), Duration.ZERO);

    assertThat(Engine.create().search(Known.EARLY_PASS, clock).depth()).isEqualTo(1);
  }

  @Test
  void nothingIsAllocatedForEachNode() {
    Limits limits = Limits.nodes(100_000);
    assertAllocatesLittle(() -> Engine.create().solve(Known.FFO_40, limits));
    assertAllocatesLittle(() -> Engine.create().search(Known.MIDGAME, limits));
    assertAllocatesLittle(() -> Known.engine().search(Known.MIDGAME, limits));
  }

  private static void assertAllocatesLittle(Supplier<SearchResult> search) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long nodes = search.get().nodes();
    long before = threads.getCurrentThreadAllocatedBytes();

    assertThat(search.get().nodes()).isEqualTo(nodes);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(nodes);
  }
}
