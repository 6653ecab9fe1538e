package io.github.othello4j.eval;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeuristicsTest {
  static List<String> names() {
    return List.of("disc-count", "weighted-squares", "mobility", "heuristic");
  }

  /** Every position with a move to make, from a random game on each board. */
  private static List<Position> positions() {
    Random random = new Random(1);
    List<Position> positions = new ArrayList<>();
    for (int size = 0; size < 36; size++) {
      Position position = Position.initial(BoardShape.of(3 + size / 6, 3 + size % 6));
      for (; !position.isOver(); position = position.play(anyMove(position, random))) {
        positions.add(position);
      }
    }
    positions.removeIf(Position::mustPass);
    return positions;
  }

  @ParameterizedTest
  @MethodSource("names")
  void aReusedSessionEqualsFreshEvaluationOnEveryBoard(String name) {
    Evaluator evaluator = Evaluators.load(name);
    Map<BoardShape, EvaluatorSession> sessions = new HashMap<>();
    assertThat(evaluator.name()).isEqualTo(name);
    for (Position position : positions()) {
      assertThat(evaluator.supports(position.shape())).isTrue();
      EvaluatorSession session = sessions.computeIfAbsent(position.shape(), evaluator::openSession);
      assertThat(session.evaluate(position.mover(), position.opponent(), position.sideToMove()))
          .isFinite()
          .isEqualTo(evaluator.evaluate(position));
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void turningTheBoardOrRecolouringTheSidesChangesNothing(String name) {
    Evaluator evaluator = Evaluators.load(name);
    for (Position position : positions()) {
      Position recoloured =
          Position.of(
              position.mover(),
              position.opponent(),
              position.sideToMove().opponent(),
              position.shape());
      assertThat(
              position.shape().symmetries().stream()
                  .map(recoloured::transform)
                  .map(evaluator::evaluate)
                  .toList())
          .as("%s", position)
          .containsOnly(evaluator.evaluate(position));
    }
  }

  @Test
  void leadsAreCountedForTheSideToMove() {
    // White is to move, with one disc against four.
    assertThat(Evaluators.load("disc-count").evaluate(Game.parse("f5").position())).isEqualTo(-3);
    // Black can play c3 to c7, and White d3, f3, f4, g4 or g5.
    Position position = Game.parse("f5d6").position();
    assertThat(Evaluators.load("mobility").evaluate(position)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"weighted-squares", "heuristic"})
  void aCornerIsGoodAndTheSquareInsideItBad(String name) {
    Evaluator evaluator = Evaluators.load(name);
    Function<Square, Double> withDisc =
        square -> {
          Position start = Position.initial();
          return evaluator.evaluate(
              Position.of(
                  start.mover() | square.bit(), start.opponent(), Side.BLACK, start.shape()));
        };
    assertThat(Stream.of(Square.B2, Square.B1, Square.D1, Square.A1).map(withDisc))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  /** At one ply {@code heuristic} cannot see that it gives a corner away, so it gets two. */
  @ParameterizedTest
  @CsvSource({
    "weighted-squares,disc-count,1,0.75",
    "mobility,disc-count,1,0.5",
    "heuristic,weighted-squares,2,0.65"
  })
  void knowingMoreWins(String stronger, String weaker, int plies, double floor) {
    List<Evaluator> players = List.of(Evaluators.load(stronger), Evaluators.load(weaker));
    Random random = new Random(2);
    int games = 400;
    double points = 0;
    for (int game = 0; game < games; game++) {
      Side side = game % 2 == 0 ? Side.BLACK : Side.WHITE;
      Position position = Position.initial();
      while (!position.isOver()) {
        Evaluator player = players.get(position.sideToMove() == side ? 0 : 1);
        position =
            position.play(
                position.emptyCount() > 52
                    ? anyMove(position, random)
                    : best(position, player, plies));
      }
      points += (Integer.signum(position.margin(side)) + 1) / 2.0;
    }

    assertThat(points / games).isGreaterThan(floor);
  }

  private static Move best(Position position, Evaluator evaluator, int plies) {
    Map<Move, Double> replies = new HashMap<>();
    position
        .legalMoves()
        .forEach(move -> replies.put(move, value(position.play(move), evaluator, plies - 1)));
    return Collections.min(position.legalMoves(), Comparator.comparing(replies::get));
  }

  private static double value(Position position, Evaluator evaluator, int plies) {
    if (position.isOver()) {
      return 1000.0 * position.margin(position.sideToMove());
    }
    if (position.mustPass()) {
      return -value(position.play(Move.PASS), evaluator, plies);
    }
    if (plies == 0) {
      return evaluator.evaluate(position);
    }
    return position.legalMoves().stream()
        .mapToDouble(move -> -value(position.play(move), evaluator, plies - 1))
        .max()
        .orElseThrow();
  }

  private static Move anyMove(Position position, Random random) {
    List<Move> moves = position.legalMoves();
    return moves.get(random.nextInt(moves.size()));
  }
}
