package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
  @Provide
  Arbitrary<Position> positions() {
    return RandomGames.positions();
  }

  @ParameterizedTest
  @CsvSource({
    "IDENTITY,b1,b1", "MIRROR_COLUMNS,g1,d1", "MIRROR_ROWS,b8,b5", "ROTATE_180,g8,d5",
    "DIAGONAL,a2,a2", "ROTATE_90,h2,e2", "ROTATE_270,a7,a4", "ANTI_DIAGONAL,h7,e4"
  })
  void b1GoesWhereTheNameSays(Symmetry symmetry, String onEight, String onFive) {
    assertThat(symmetry.apply(Move.parse("b1"), BoardShape.STANDARD)).hasToString(onEight);
    assertThat(symmetry.apply(Move.parse("b1"), BoardShape.of(5, 5))).hasToString(onFive);
  }

  @Property(tries = 300, seed = "1")
  void symmetriesCommuteWithTheRulesAndCanBeUndone(@ForAll("positions") Position position) {
    for (Symmetry symmetry : position.shape().symmetries()) {
      Position image = position.transform(symmetry);
      assertThat(image.transform(symmetry.inverse())).isEqualTo(position);
      assertThat(image.legalMoves()).hasSameSizeAs(position.legalMoves());
      for (Move move : position.legalMoves()) {
        assertThat(image.play(symmetry.apply(move, position.shape())))
            .isEqualTo(position.play(move).transform(symmetry));
      }
    }
  }

  @Test
  void anOblongBoardHasFourAndRefusesTheOthers() {
    BoardShape oblong = BoardShape.of(4, 6);
    assertThat(BoardShape.of(6, 6).symmetries()).hasSize(8);
    assertThat(oblong.symmetries()).hasSize(4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.initial(oblong).transform(Symmetry.DIAGONAL))
        .withMessageContaining("4x6");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Symmetry.IDENTITY.apply(Move.parse("h8"), oblong))
        .withMessageContaining("off the 4x6 board");
  }
}
