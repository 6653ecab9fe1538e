package io.github.othello4j.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExamplesTest {
  private static final Position ONE_WIN =
      Position.parse("XXXXXXXOXXXXXXXXXOXXXOXXOOOXOXX-OOXOXXXXOOOOOOXXXOOXXXXX-XO-XX-- O");

  @Test
  void theFirstMoveIsPlayedAndPrinted() {
    List<Position> played = new ArrayList<>();
    String printed = printedBy(() -> played.add(QuickStart.playOneMove()));
    assertThat(played.get(0).emptyCount()).isEqualTo(58);
    assertThat(printed).containsPattern("^(d6|f4|f6) [+-]").contains(played.get(0).diagram());
  }

  @Test
  void aLambdaEvaluatorPlays() {
    Position start = Position.initial();
    assertThat(QuickStart.playGreedily(start)).isIn(start.legalMoves());
    assertThat(QuickStart.playGreedily(ONE_WIN)).hasToString("a8");
  }

  @Test
  void theGameLoopBeatsAPersonWhoTakesTheFirstLegalMove() {
    Position end = GameLoop.play(position -> position.legalMoves().get(0)).position();
    assertThat(end.isOver()).isTrue();
    assertThat(end.margin(Side.WHITE)).isPositive();
  }

  @Test
  void aGridBecomesAPosition() {
    int[][] grid = new int[8][8];
    grid[3] = new int[] {0, 0, 0, 2, 1, 0, 0, 0};
    grid[4] = new int[] {0, 0, 0, 1, 1, 1, 0, 0};
    assertThat(GameLoop.fromGrid(grid, Side.WHITE)).isEqualTo(Game.parse("f5").position());
  }

  @Test
  void moveNowStillGivesALegalMove() {
    List<Runnable> queue = new ArrayList<>();
    Position start = Position.initial();
    Thinking.Pending pending = Thinking.inBackground(Engine.create(), start, queue::add);
    assertThat(pending.reply()).isNotDone();
    pending.moveNow().cancel();
    queue.forEach(Runnable::run);
    assertThat(pending.reply()).isCompletedWithValueMatching(start::isLegal);
  }

  @Test
  void hintsLabelEveryLegalMove() {
    Position position = Game.parse("f5d6c3").position();
    Map<Move, Score> labels = new HashMap<>();
    Thinking.hints(Engine.create(), position, labels);
    assertThat(labels).containsOnlyKeys(position.legalMoves());
  }

  @Test
  void monteCarloFindsTheOnlyWin() {
    assertThat(MonteCarloSearch.search(ONE_WIN).bestMove()).hasToString("a8");
  }

  @Test
  void monteCarloCountsTheVisitsOfEveryMove() {
    assertThat(MonteCarloSearch.explore(Position.initial()))
        .containsOnlyKeys(Position.initial().legalMoves())
        .allSatisfy((move, visits) -> assertThat(visits).isBetween(1L, 797L));
  }

  @Test
  void solvingPrintsWhatItsCommentSays() {
    assertThat(printedBy(() -> Solving.solve(Engine.create())).strip()).isEqualTo("e1 +2");
  }

  @Test
  void theProviderIsFoundAndItsScaleApplied() {
    Position position = Game.parse("f5d6c3").position();
    SearchResult result = NamedEvaluator.engine().search(position, Limits.depth(1));
    double units = -new Corners().evaluate(position.play(result.bestMove()));
    assertThat(result.score().discs()).isNotZero().isEqualTo(units / 10);
  }

  @Test
  void thePriorsFavourCorners() {
    double[] weights = new double[64];
    new Corners()
        .openSession(BoardShape.STANDARD)
        .priors(ONE_WIN.mover(), ONE_WIN.opponent(), Side.WHITE, weights);
    assertThat(weights[Square.A8.index()]).isGreaterThan(weights[Square.D8.index()]);
  }

  private static String printedBy(Runnable example) {
    PrintStream real = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      example.run();
    } finally {
      System.setOut(real);
    }
    return printed.toString(UTF_8);
  }
}
