package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameChoresTest {
  @Test
  void aHandicapGameShowsFlipsAndStableDiscsAndIsTakenBack() {
    GameChores.Highlights shown = GameChores.handicapGame(Move.parse("f5"));

    assertThat(shown.flipped()).containsExactly(Square.E5);
    assertThat(shown.stable()).containsExactly(Square.A1, Square.H8);
    assertThat(shown.undone().moves()).isEmpty();
  }

  @Test
  void aSavedGameLoadsEqualWithItsStartAndItsPasses() throws IOException {
    Position smallHandicap =
        Position.initial(BoardShape.of(6, 6))
            .withHandicap(Side.BLACK, 1)
            .withSideToMove(Side.WHITE);
    for (Game game :
        List.of(
            Game.initial(),
            Game.parse("d3c3b3b2f5d6d7a3a1c1").passIfForced(),
            Game.parse("d3c3b3b2f5d6d7a3a1c1e3"),
            Game.from(smallHandicap).play(smallHandicap.legalMoves().get(0)))) {
      assertThat(GameChores.saveAndLoad(game, 12, 1)).isEqualTo(game);
    }
  }
}
