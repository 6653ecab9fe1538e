package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** What a game's user interface asks of the rules. */
class GameHelpersTest {
  @Provide
  Arbitrary<Game> games() {
    return RandomGames.games();
  }

  @Property(tries = 50, seed = "1")
  void flippedSquaresAreThoseThatChangeColour(@ForAll("games") Game game) {
    for (Position position : game.positions()) {
      Side other = position.sideToMove().opponent();
      for (Move move : position.legalMoves()) {
        Position next = position.play(move);
        assertThat(position.flippedSquares(move))
            .isEqualTo(
                Stream.of(Square.values())
                    .filter(square -> position.discAt(square).equals(Optional.of(other)))
                    .filter(square -> !next.discAt(square).equals(Optional.of(other)))
                    .toList());
      }
    }
  }

  @Property(tries = 50, seed = "1")
  void stableSquaresKeepTheirColour(@ForAll("games") Game game) {
    for (Position position : game.positions()) {
      for (Side side : Side.values()) {
        assertThat(position.stableSquares(side))
            .isSubsetOf(Square.listOf(game.position().discs(side)));
      }
    }
  }

  @Test
  void handicapCornersComeInOrderAreStableAndLeaveTheTurn() {
    Position three = Position.initial().withHandicap(Side.WHITE, 3);

    assertThat(three.stableSquares(Side.WHITE)).containsExactly(Square.A1, Square.H1, Square.H8);
    assertThat(three.stableSquares(Side.BLACK)).isEmpty();
    assertThat(three.legalMoves()).isEqualTo(Position.initial().legalMoves());
    assertThat(Position.initial().withHandicap(Side.BLACK, 0)).isEqualTo(Position.initial());
    Position small = Position.initial(BoardShape.of(6, 4));
    assertThat(small.withHandicap(Side.BLACK, 2).stableSquares(Side.BLACK))
        .containsExactly(Square.A1, Square.F4);
    assertThat(small.withHandicap(Side.BLACK, 4).mover())
        .isEqualTo(small.mover() | small.shape().corners());
  }

  @Test
  void anImpossibleHandicapIsRefused() {
    Position one = Position.initial().withHandicap(Side.BLACK, 1);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.initial().withHandicap(Side.BLACK, 5))
        .withMessageContaining("0 to 4");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> one.withHandicap(Side.BLACK, 1))
        .withMessageContaining("a1");
  }

  @Test
  void changingTheSideToMoveLeavesTheDiscs() {
    Position white = Position.initial().withSideToMove(Side.WHITE);

    assertThat(white.sideToMove()).isEqualTo(Side.WHITE);
    assertThat(white.discs(Side.BLACK)).isEqualTo(Position.initial().discs(Side.BLACK));
  }

  @Test
  void takingBackCrossesRepliesAndPasses() {
    Game blackPassed = Game.parse("d3c3b3b2f5d6d7a3a1c1e3");

    assertThat(blackPassed.takeBack(Side.BLACK)).contains(Game.parse("d3c3b3b2f5d6d7a3"));
    assertThat(blackPassed.takeBack(Side.WHITE)).contains(blackPassed.undo());
    assertThat(Game.parse("f5").takeBack(Side.WHITE)).isEmpty();
  }
}
