package io.github.othello4j.search.internal.ordering;

import static io.github.othello4j.search.internal.ordering.CutoffPredictor.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.contract.Known;
import org.junit.jupiter.api.Test;

class CutoffPredictorTest {
  private static final Position AT = Known.MIDGAME;

  private final CutoffPredictor predictor = new CutoffPredictor(BoardShape.STANDARD);

  @Test
  void theMoveThatHasLatelyCutComesFirst() {
    for (Move cutting : AT.legalMoves()) {
      for (int round = 0; round < 20; round++) {
        AT.legalMoves().forEach(move -> learn(move, 0, move.equals(cutting) ? ONE : 0));
      }

      assertThat(order(AT.legalSquares(), 0).takeBest()).isEqualTo(cutting.square().index());
    }
  }

  @Test
  void aMoveHasItsOwnChanceInEachSituation() {
    Move move = AT.legalMoves().get(0);
    for (int round = 0; round < 2000; round++) {
      learn(move, 0, ONE / 4);
      learn(move, CutoffPredictor.SITUATIONS - 1, ONE / 2);
    }

    assertThat(chance(move, 0)).isBetween(ONE / 5, ONE * 3 / 10);
    assertThat(chance(move, CutoffPredictor.SITUATIONS - 1)).isBetween(ONE * 9 / 20, ONE * 11 / 20);
  }

  private void learn(Move move, int situation, int chance) {
    int square = move.square().index();
    predictor.learn(
        AT.mover(), AT.opponent(), AT.sideToMove(), situation, square, AT.flips(move), chance);
  }

  private int chance(Move move, int situation) {
    MoveList list = order(move.square().bit(), situation);
    list.takeBest();
    return CutoffPredictor.chance(list.takenScore());
  }

  private MoveList order(long moves, int situation) {
    MoveList list = new MoveList();
    predictor.order(AT.mover(), AT.opponent(), AT.sideToMove(), situation, moves, list);
    return list;
  }
}
