package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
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
    for (int game = 0; game < 500; game++) {
      for (Position at = Position.initial(board); at.legalSquares() != 0; ) {
        Position position = at;
        List<Move> moves = position.legalMoves();
        boolean takesAll = moves.stream().anyMatch(m -> position.flips(m) == position.opponent());
        assertThat(untrained.evaluate(position) == 20).as("%s", position).isEqualTo(takesAll);
        wipeOuts.add(takesAll);
        at = position.play(moves.get(random.nextInt(moves.size())));
      }
    }
    assertThat(wipeOuts).contains(true, false);
  }
}
