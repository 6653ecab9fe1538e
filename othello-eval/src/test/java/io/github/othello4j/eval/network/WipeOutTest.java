package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WipeOutTest {
  private static final Position DOOMED = Game.parse("f5d6c4f4c6b4f3e6c5b6d3g4e3e2").position();

  @Test
  void aMoveThatTakesEveryDiscIsWorthTheBoardUnlessFewerDiscsWin() {
    BoardShape anti = BoardShape.STANDARD.withAnti(true);
    for (Move move : DOOMED.legalMoves()) {
      Position next = DOOMED.play(move);
      Position same = Position.of(next.mover(), next.opponent(), next.sideToMove(), anti);

      assertThat(PatternNetwork.bundled().evaluate(next)).isEqualTo(64);
      assertThat(PatternNetwork.bundled().evaluate(same)).isLessThan(40);
    }
  }

  @Test
  void noOtherPositionIsWorthTheBoard() {
    BoardShape board = BoardShape.of(4, 5);
    PatternNetwork untrained = PatternNetwork.random(1, board);
    Random random = new Random(1);
    List<Boolean> wipeOuts = new ArrayList<>();
    for (int i = 0; i < 3000; i++) {
      long few = random.longs(3).reduce(board.squares(), (a, b) -> a & b);
      long many = random.nextLong() & board.squares() & ~few;
      Position position = Position.of(many, few, Side.BLACK, board);
      if (position.legalSquares() != 0) {
        boolean takesAll = position.legalMoves().stream().anyMatch(m -> position.flips(m) == few);
        assertThat(untrained.evaluate(position) == 20).as("%s", position).isEqualTo(takesAll);
        wipeOuts.add(takesAll);
      }
    }
    assertThat(wipeOuts).contains(true, false);
  }
}
