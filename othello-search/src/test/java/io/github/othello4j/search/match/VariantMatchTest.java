package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class VariantMatchTest {
  private static final BoardShape ANTI = BoardShape.of(6, 6).withAnti(true);

  private static double share(Player first, Position start) {
    return Match.builder()
        .games(200)
        .openings(Openings.of(List.of(Game.from(start))))
        .build()
        .play(first, Players.random())
        .pointShare();
  }

  @Test
  void balancedOpeningsOnAnotherBoardAreEvenAndDiffer() {
    Position start = Position.initial(BoardShape.of(6, 6));
    Engine engine = Engine.create();
    List<Game> openings = Openings.balanced(start).first(4, 1);

    assertThat(openings).doesNotHaveDuplicates().allMatch(game -> game.start().equals(start));
    for (Game opening : openings) {
      assertThat(engine.search(opening.position(), Limits.depth(10)).score().discs())
          .isBetween(-1.5, 1.5);
    }
  }

  @Test
  void theSimpleStrategiesPlayForTheGoal() {
    assertThat(share(Players.cornerSideBest(), Position.initial(ANTI))).isGreaterThan(0.65);
  }

  @Test
  void aHandicapHelpsItsSideInAntiToo() {
    Position start = Position.initial(ANTI).withHandicap(Side.BLACK, 4);

    assertThat(start.discs(Side.WHITE) & ANTI.corners()).isEqualTo(ANTI.corners());
    assertThat(start.sideToMove()).isEqualTo(Side.BLACK);
  }

  @Test
  void aHoleMakesACorner() {
    BoardShape board = BoardShape.of(~Square.D1.bit());
    long mover = Square.C3.bit() | Square.H6.bit();
    long opponent = Square.C2.bit() | Square.G6.bit() | Square.F6.bit();
    Position position = Position.of(mover, opponent, Side.BLACK, board);

    assertThat(Players.cornerBest().choose(position, new SplittableRandom(1))).hasToString("c1");
  }
}
