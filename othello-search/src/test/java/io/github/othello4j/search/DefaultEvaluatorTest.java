package io.github.othello4j.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.check.EvaluatorCheck;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Reviewer;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class DefaultEvaluatorTest {
  private static final BoardShape ANTI = BoardShape.STANDARD.withAnti(true);
  private static final BoardShape HOLED = BoardShape.of(BoardShape.of(5, 5).squares() & ~1L);

  /** Two rows that do not touch, so that no starting block fits. */
  private static final BoardShape LINES = BoardShape.of(0xff00ffL);

  private static final Limits SHORT = Limits.nodes(5_000);

  private static final Evaluator NEVER_CALLED =
      position -> {
        throw new AssertionError("asked about " + position);
      };

  @Test
  void eachBoardGetsItsNetworkOrElseTheHeuristic() {
    Engine engine = Engine.create();

    assertThat(List.of(BoardShape.STANDARD, ANTI, BoardShape.of(6, 6), HOLED))
        .map(shape -> engine.evaluator(shape).name())
        .containsExactly("neural", "neural", "neural", "heuristic");
  }

  @Test
  void theHeuristicIsPrunedWithoutBeingAskedAndKeepsItsScale() {
    Position start = Position.initial(HOLED);
    Engine raw = Engine.builder().evaluator(Evaluators.load("heuristic")).build();

    assertThat(Engine.create().search(start, Limits.depth(1)).score())
        .isEqualTo(raw.search(start, Limits.depth(1)).score());
    assertThat(Engine.create().search(start, Limits.depth(8)).nodes())
        .isLessThan(raw.search(start, Limits.depth(8)).nodes());
  }

  @Test
  void aSolveDoesNotDependOnWhetherTheBoardHasBeenMeasured() {
    Position start = Position.initial(BoardShape.of(BoardShape.of(5, 5).squares() & ~0x1100011L));
    Position position = start.play(start.legalMoves().get(0));
    long before = Engine.create().solve(position).nodes();
    Engine.create().search(position, Limits.depth(1));

    assertThat(Engine.create().solve(position).nodes()).isEqualTo(before);
  }

  @Test
  void aSolveWithAConfidenceIsSelectiveOnABoardWithoutANetwork() {
    SearchResult result =
        Engine.create().solve(Position.initial(HOLED), Limits.none().withConfidence(30));

    assertThat(result.confidence()).hasValue(30);
  }

  @Test
  void neuralByNameRefusesABoardThatItDoesNotKnow() {
    Engine engine = Engine.builder().evaluator(Evaluators.load("neural")).build();

    assertThatThrownBy(() -> engine.search(Position.initial(HOLED), Limits.depth(1)))
        .isInstanceOf(EvaluatorException.class)
        .hasMessageStartingWith("evaluator neural does not know the 5x5 without a1 board");
  }

  @Test
  void everyPathRefusesAnOrdinaryEvaluatorForAntiAndSaysHowToOptIn() {
    Position start = Position.initial(ANTI);
    Engine engine = Engine.builder().evaluator(NEVER_CALLED).build();
    Engine mcts = Engine.builder().evaluator(NEVER_CALLED).algorithm(Algorithm.mcts()).build();
    List<ThrowingCallable> paths =
        List.of(
            () -> engine.analyze(start, SHORT),
            () -> mcts.search(start, SHORT),
            () -> Level.of(3).choose(engine, start, 1),
            () -> Reviewer.of(engine).review(Game.from(start).play(start.legalMoves().get(0))),
            () -> Calibrator.create().calibrate(NEVER_CALLED, ANTI),
            () -> EvaluatorCheck.of(NEVER_CALLED, ANTI));

    for (ThrowingCallable path : paths) {
      assertThatThrownBy(path).hasMessageContainingAll("8x8 anti", "override Evaluator.supports");
    }
  }

  @Test
  void aCalibrationForAntiDoesNotLetAnOrdinaryEvaluatorIntoTheSolver() {
    BoardShape shape = BoardShape.of(4, 5).withAnti(true);
    Calibration borrowed =
        Calibrator.create().withLimits(SHORT).calibrate(Evaluators.load("heuristic"), shape);
    Engine engine = Engine.builder().evaluator(NEVER_CALLED.withCalibration(borrowed)).build();

    assertThat(borrowed.allowsPruning()).isTrue();
    assertThat(engine.solve(Position.initial(shape), Limits.time(Duration.ofMinutes(1))).score())
        .matches(Score::isExact);
  }

  @Test
  void aBoardWithoutAStartingBlockIsPlayedCalibratedAndChecked() {
    Evaluator heuristic = Evaluators.load("heuristic");
    Position position = Position.of(Square.A1.bit(), Square.B1.bit(), Side.BLACK, LINES);

    assertThat(Engine.create().analyze(position, Limits.depth(3)).bestMove()).hasToString("c1");
    assertThat(Calibrator.create().withLimits(SHORT).calibrate(heuristic, LINES).shape())
        .isEqualTo(LINES);
    assertThat(EvaluatorCheck.of(heuristic, LINES).meanError()).isFinite();
  }

  @Test
  void aBoardTooSmallForAGameCannotBeChecked() {
    assertThatThrownBy(() -> EvaluatorCheck.of(Evaluators.load("heuristic"), BoardShape.of(0x303L)))
        .hasMessage("the 2x2 board leaves no room for a game");
  }

  @Test
  void anEngineForgetsTheBoardsThatItUsedLongestAgo() {
    BoardEvaluators evaluators = new BoardEvaluators(null, null);
    BoardEvaluator old = evaluators.on(HOLED);
    BoardEvaluator busy = evaluators.on(LINES);
    for (long squares = 1; squares < 100; squares++) {
      evaluators.on(BoardShape.of(squares));
      assertThat(evaluators.on(LINES)).isSameAs(busy);
    }

    assertThat(evaluators.on(HOLED)).isNotSameAs(old);
  }
}
