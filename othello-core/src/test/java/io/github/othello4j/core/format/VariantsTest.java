package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.RandomGames;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Anti-Othello and boards with holes are kept or refused, and never become the ordinary game. */
class VariantsTest {
  private static final Position ANTI = Position.initial(BoardShape.STANDARD.withAnti(true));
  private static final Position HOLED =
      Position.initial(BoardShape.of(~(Square.A1.bit() | Square.C3.bit())));

  /** Black takes all 21 discs, and so loses. */
  private static final String WIPE_OUT = ANTI + ";" + Texts.WIPE_OUT;

  private static GameRecord played(Position start) {
    return GameRecord.of(RandomGames.played(start, 64, new Random(1)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"transcript", "csv", "ggf"})
  void anAntiGameComesBackWithItsResult(String format) {
    List<GameRecord> games =
        List.of(played(ANTI), played(Position.initial(BoardShape.of(6, 6).withAnti(true))));
    String text = Texts.write(GameFormat.named(format), games);
    assertThat(Texts.read(text).records()).isEqualTo(games);
    assertThat(Texts.warnings(text)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"transcript", "csv", "obf"})
  void aBoardThatBeginsWithAHoleIsNoComment(String format) {
    List<GameRecord> boards =
        List.of(
            GameRecord.of(Game.from(HOLED)),
            GameRecord.of(Game.from(Position.parse(HOLED + " anti"))));
    assertThat(Texts.read(Texts.write(GameFormat.named(format), boards)).records())
        .isEqualTo(boards);
  }

  @Test
  void aBoardThatIsCommentedOutStaysAComment() {
    assertThat(Texts.read("#" + ANTI + "\n# " + HOLED + "\nf5").transcripts())
        .containsExactly("f5");
  }

  @Test
  void aDiagramMayHaveHolesAndAGoal() {
    String rows = HOLED.toString().substring(0, 64).replaceAll(".{8}", "$0\n");
    assertThat(GameRecord.parse(rows + "X").game().start()).isEqualTo(HOLED);
    assertThat(GameRecord.parse(HOLED.diagram() + "X").game().start()).isEqualTo(HOLED);
    assertThat(GameRecord.parse(rows + "X anti").game().start().shape().isAnti()).isTrue();
    assertThat(GameRecord.parse(ANTI.diagram() + "Black to move (anti-Othello)").game().start())
        .isEqualTo(ANTI);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pgn", "triples", "digits"})
  void aFormatWithNoPlaceForTheGoalRefusesIt(String format) {
    assertThatThrownBy(() -> GameFormat.named(format).format(played(ANTI)))
        .isInstanceOf(GameFormatException.class)
        .hasMessageStartingWith(format + " cannot hold anti-Othello");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ggf", "pgn", "triples", "digits"})
  void aFormatWithNoPlaceForHolesRefusesThem(String format) {
    assertThatThrownBy(() -> GameFormat.named(format).format(played(HOLED)))
        .isInstanceOf(GameFormatException.class)
        .hasMessageContainingAll("cannot hold", "without a1 c3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"8a", "s8r18a", "8kab"})
  void theServersAntiGamesAreWonByFewerDiscs(String type) {
    String ggf = GameFormat.GGF.format(Texts.record(WIPE_OUT));
    assertThat(ggf).contains("RE[-64.000]", "TY[8a]", Texts.BO);

    GameRecord read = GameRecord.parse(ggf.replace("TY[8a]", "TY[" + type + "]"));
    assertThat(read.game().start()).isEqualTo(ANTI);
    assertThat(read.winner()).contains(Side.WHITE);
  }

  @Test
  void aCountOfDiscsGoesToTheSideWithFewer() {
    assertThat(GameRecord.parse(WIPE_OUT + " 21-0").margin(Side.WHITE)).hasValue(64);
    assertThat(GameRecord.parse(ANTI + ";f5 20-44").margin(Side.BLACK)).hasValue(24);
    assertThat(GameRecord.parse(ANTI + ";f5 B+8").margin(Side.BLACK)).hasValue(8);
  }

  @ParameterizedTest
  @CsvSource({"100,10x10", "88,octagonal"})
  void aLargerBoardIsRefusedByName(int cells, String name) {
    String board = "OX" + "-".repeat(cells - 2) + " X";
    assertThatThrownBy(() -> GameRecord.parse(board)).hasMessageContaining(name);
    assertThatThrownBy(() -> Position.parse(board)).hasMessageContaining(name);
  }

  @Test
  void realAntiGamesReplay() throws IOException {
    Path file = Texts.DATA.resolve("variants/anti-games.txt");
    assumeTrue(
        Files.exists(file), "the real games, which are not ours to ship, are not in " + file);
    List<GameRecord> ordinary = GameReader.readAll(file);
    assertThat(ordinary).hasSize(100);
    for (GameRecord game : ordinary) {
      GameRecord anti = GameRecord.parse(ANTI + ";" + game.game());
      assertThat(anti.game().position().isOver()).isTrue();
      assertThat(anti.margin(Side.BLACK)).isEqualTo(game.margin(Side.WHITE));
      assertThat(GameRecord.parse(GameFormat.GGF.format(anti))).isEqualTo(anti);
    }
  }
}
