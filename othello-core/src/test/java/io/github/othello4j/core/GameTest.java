package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
  private static final String BLACK_MUST_PASS = "d3c3b3b2f5d6d7a3a1c1";
  private static final String FIVE_PASSES =
      "c4e3f4c3f5g4e2f2b2b4g3c2a4g5d2a2c1h4h5c5b5d6e7g6e6a5c6h6g1e1f6c7d3g7a6b1b6e8b3a7a1d7g2h2d1b7f8a3c8d8a8g8b8f1f3h7f7h8h3h1";

  @Provide
  Arbitrary<Game> games() {
    return RandomGames.games();
  }

  @Test
  void aPassIsAnEntryOfItsOwnAndUndoCrossesIt() {
    Game stuck = Game.parse(BLACK_MUST_PASS);
    assertThat(stuck.position().legalMoves()).containsExactly(Move.PASS);
    assertThat(stuck.passIfForced().position().legalMoves()).hasToString("[e3, f6]");
    Game later = Game.parse(BLACK_MUST_PASS + "e3");
    assertThat(later.moves()).hasSize(12).endsWith(Move.PASS, Move.parse("e3"));
    assertThat(later).isEqualTo(Game.parse(BLACK_MUST_PASS + " pass e3"));
    assertThat(later.undo().undo()).isEqualTo(stuck);
    assertThatThrownBy(() -> stuck.play(Move.parse("e3"))).hasMessageContaining("a pass is forced");
  }

  @ParameterizedTest
  @CsvSource({
    "c4c5d6c3b5d7f5c6b2d3e2c2b1e3c7e6f3f2e7b3a3f4f1b4a5f6g5e1d2g4h3b6a7b7b8f7f8g3h2c1d1c8e8a2a1g6h7a4g7a6g2h1g1h6h5g8h8a8h4d8,32,32,0",
    "f5f4f3d6c5g4e7b6e3d2h4g3h2h3c3h1e1f6g5h5e6c7d7f7a7c1e2b2h6c4c2c6e8f2f1g1c8d3f8a5a6g2b5h7b7b4a3g7a4b8d8b3b1d1a2g6a8a1,25,37,-14",
    "c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2,21,0,64",
    FIVE_PASSES + ",55,9,46"
  })
  void finishedGamesAreScoredUnderBothRules(String transcript, int black, int white, int margin) {
    Position end = Game.parse(transcript).position();
    assertThat(end.legalMoves()).isEmpty();
    assertThat(List.of(end.count(Side.BLACK), end.count(Side.WHITE))).containsExactly(black, white);
    assertThat(end.margin(Side.BLACK)).isEqualTo(margin).isEqualTo(-end.margin(Side.WHITE));
    assertThat(end.margin(Side.BLACK, Scoring.DISC_COUNT)).isEqualTo(black - white);
    assertThatThrownBy(() -> end.play(Move.PASS)).hasMessageContaining("the game is over");
  }

  @Test
  void aRecordedMoveNeedsNoPassBeforeItAndMayBeAPassAfterTheEnd() {
    Game later = Game.parse(BLACK_MUST_PASS).playRecorded(Move.parse("e3"));
    assertThat(later.moves()).endsWith(Move.PASS, Move.parse("e3"));
    assertThat(Game.parse(FIVE_PASSES).playRecorded(Move.PASS)).isEqualTo(Game.parse(FIVE_PASSES));
    assertThatThrownBy(() -> later.playRecorded(Move.PASS)).hasMessageContaining("only when stuck");
  }

  @Test
  void aDrawSplitsTheEmptySquares() {
    assertThat(Scoring.EMPTIES_TO_WINNER.margin(31, 31, 2)).isZero();
  }

  @Test
  void omittedPassesAreInserted() {
    assertThat(Game.parse(FIVE_PASSES).moves()).filteredOn(Move::isPass).hasSize(5);
    assertThat(Game.parse(FIVE_PASSES).transcript()).isEqualTo(FIVE_PASSES);
  }

  @Property(tries = 300, seed = "1")
  void aTranscriptRestoresTheGame(@ForAll("games") Game game) {
    assertThat(Game.parse(game.transcript())).isEqualTo(game).hasSameHashCodeAs(game);
  }

  @Property(tries = 100, seed = "1")
  void positionsFollowFromMoves(@ForAll("games") Game game) {
    List<Position> expected = new ArrayList<>(List.of(game.start()));
    for (Move move : game.moves()) {
      expected.add(expected.get(expected.size() - 1).play(move));
    }
    assertThat(game.positions()).isEqualTo(expected).endsWith(game.position());
  }

  @Test
  void transpositionsAreDifferentGames() {
    Game one = Game.parse("d3c3c4e3");
    Game other = Game.parse("c4c3d3e3");
    assertThat(one.position()).isEqualTo(other.position());
    assertThat(one).isNotEqualTo(other);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "F5d6C3",
        "f5 d6\tc3\r\n",
        "f5, d6; c3",
        "f5-d6-c3",
        "1. f5 d6 2. c3",
        "1.f5d62.c3",
        "1) f5 2) d6 3) c3",
        "1 f5 2 d6 3 c3",
        "\uFEFFf5\u00a0d6c3"
      })
  void transcriptsReadAsPeopleTypeThem(String text) {
    assertThat(Game.parse(text)).hasToString("f5d6c3");
  }

  @ParameterizedTest
  @CsvSource({"f5d6c,move 3", "f5d6i3,move 3", "f55,move 1", "f5d9,move 2", "hello,move 1"})
  void textThatIsNoMoveIsPlaced(String text, String place) {
    assertThatThrownBy(() -> Game.parse(text))
        .isInstanceOf(NotationException.class)
        .hasMessageStartingWith(place);
  }

  @Test
  void anIllegalMoveIsNumberedWithoutPasses() {
    assertThatThrownBy(() -> Game.parse(BLACK_MUST_PASS + "e3h8"))
        .isInstanceOf(IllegalMoveException.class)
        .hasMessage("Black cannot play h8 at move 12: it flips no disc");
    assertThatThrownBy(() -> Game.parse("f5 pass")).hasMessageContaining("only when stuck");
  }

  @Test
  void thereIsNothingBeforeTheStart() {
    assertThat(Game.parse(" ")).isEqualTo(Game.initial());
    assertThatIllegalStateException().isThrownBy(() -> Game.initial().undo());
  }

  @Test
  void movesReadAndPrint() {
    for (Square square : Square.values()) {
      assertThat(Move.parse(square.name()))
          .isEqualTo(Move.of(square))
          .hasToString(square.toString());
    }
    assertThat(Stream.of("pass", "PA", "ps", " -- ").map(Move::parse)).containsOnly(Move.PASS);
    assertThatIllegalStateException().isThrownBy(Move.PASS::square);
    assertThatThrownBy(() -> Move.parse("z\n".repeat(500)))
        .isInstanceOf(NotationException.class)
        .message()
        .hasLineCount(1)
        .hasSizeLessThan(100);
  }
}
