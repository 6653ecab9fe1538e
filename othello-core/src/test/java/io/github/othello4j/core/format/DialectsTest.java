package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each text format means, in the forms that other programs write. */
class DialectsTest {
  private static GameRecord ggf(String tags) {
    return GameRecord.parse("(;GM[Othello]" + Texts.BO + tags + ";)");
  }

  @Test
  void ggfKomiBidsAreNotPlayedAndKomiIsNoPartOfTheMargin() {
    GameRecord record =
        ggf(
            "PC[GGS/os]DT[947375357]PB[ming]PW[ant]KB[e6//0.9]KW[d3/-1]KM[-0.500]RE[+8.500]CO[a [b]B[f5//0.9]W[D6/-16.47/0.24]");
    assertThat(record)
        .isEqualTo(
            Texts.record("f5d6")
                .withPlayers("ming", "ant")
                .withEvent("GGS/os")
                .withDate("2000-01-08T23:49:17Z")
                .withMargin(Side.BLACK, 8));
  }

  @Test
  void ggfResultsMayBeMissingOrForfeits() {
    assertThat(ggf("RE[?]").winner()).isEmpty();
    assertThat(ggf("RE[-127.000]").winner()).isEmpty();
    assertThat(ggf("RE[-64.000:t]")).isEqualTo(Texts.record("").withWinner(Side.WHITE));
    assertThat(ggf("RE[+0.000]").margin(Side.BLACK)).hasValue(0);
  }

  @Test
  void aGgfClockIsItsSettingLessEachSidesOwnMoves() {
    GameRecord record = ggf("TI[05:00/2/02:00]B[F5//10.5]W[D6/1.00/20]B[C3]W[D3//1,5]");
    assertThat(record.timeLeft(Side.BLACK)).contains(Duration.ofMillis(291_500));
    assertThat(record.timeLeft(Side.WHITE)).contains(Duration.ofMillis(282_500));
    assertThat(record.increment(Side.WHITE)).hasSeconds(2);
    assertThat(ggf("TI[4:57.551]").timeLeft(Side.BLACK)).contains(Duration.ofMillis(297_551));
  }

  @Test
  void eachSideMayHaveItsOwnGgfClockOrNone() {
    GameRecord record = ggf("TB[1.01:00:00,N30]TW[0]");
    assertThat(record.timeLeft(Side.BLACK)).contains(Duration.ofHours(25));
    assertThat(record.timeLeft(Side.WHITE)).isEmpty();
    assertThat(GameFormat.GGF.format(record)).contains("TB[1.01:00:00,N30]TW[0]");
  }

  @Test
  void aClockThatIsNoTimeFailsOnlyWhenItIsAskedFor() {
    GameRecord record = ggf("TI[soon]B[f5]");
    assertThat(record).isEqualTo(Texts.record("f5"));
    assertThatThrownBy(() -> record.timeLeft(Side.BLACK))
        .isInstanceOf(GameFormatException.class)
        .hasMessageContaining("soon");
  }

  @Test
  void aClockIsWrittenInWholeSeconds() {
    GameRecord timed = ggf("").withClock(Duration.ofMillis(3_725_900), Duration.ofSeconds(3));
    assertThat(GameFormat.GGF.format(timed)).contains("TI[62:05/0:03]");
  }

  @Test
  void ggfKeepsAFinalPassAsTheNBoardProtocolNeeds() {
    GameRecord passed = Texts.record(Texts.BLACK_MUST_PASS + "pass");
    assertThat(GameFormat.GGF.format(passed)).endsWith("W[C1]B[PA];)");
    assertThat(GameRecord.parse(GameFormat.GGF.format(passed))).isEqualTo(passed);
  }

  @ParameterizedTest
  @ValueSource(strings = {"transcript", "csv", "ggf", "pgn"})
  void aGameBegunByWhiteReloadsEqual(String format) {
    GameRecord record = Texts.record(Texts.WHITE_TO_MOVE + ";b1");
    assertThat(GameRecord.parse(Texts.write(GameFormat.named(format), List.of(record))))
        .isEqualTo(record);
  }

  @Test
  void pgnRemarksAndNumbersAreIgnored() {
    String pgn =
        """
        [White "Ben "the Bold""] [Black "Ada \\"A\\" [1]"]
        [Date "2026.??.??"]
        [Date "0.0.0"]
        [Variant "xot"]
        1. F5! {a comment with
        [%clk 0:01] and d3} d6 $1 (1... f6 (1... f4) 2. e6) ; the rest c4
        5. c3 0-1
        {after the end}
        """;
    assertThat(GameRecord.parse(pgn))
        .isEqualTo(
            Texts.record("f5d6c3")
                .withPlayers("Ada \"A\" [1]", "Ben \"the Bold\"")
                .withDate("2026.??.??")
                .withWinner(Side.WHITE));
  }

  @Test
  void aScoreOfDiscsIsNeverReplacedByAnInventedOne() {
    GameRecord wipeOut = GameRecord.parse("[Result \"21-0\"]\n" + Texts.WIPE_OUT);
    assertThat(wipeOut).isEqualTo(Texts.record(Texts.WIPE_OUT));
    assertThat(GameRecord.parse(Texts.WIPE_OUT + " 21-0")).isEqualTo(wipeOut);
    assertThat(GameRecord.parse("result,moves\n21-0," + Texts.WIPE_OUT)).isEqualTo(wipeOut);
    assertThat(GameFormat.PGN.format(wipeOut)).endsWith(" 64-0");
    assertThat(GameFormat.PGN.format(GameRecord.parse("f5d6c3 5-2"))).endsWith(" 5-2");
  }

  @Test
  void pgnIsWrittenAsEdaxAndNBoardNeedIt() {
    assertThat(GameFormat.PGN.format(Texts.record(Texts.BLACK_MUST_PASS + "e3")))
        .contains("[Site \"?\"]", "[Time \"", "[BlackElo \"0\"]", "[WhiteElo \"0\"]", "6. -- e3");
  }

  @Test
  void aCurlyQuoteEndsATagOnlyWhereThereIsNoStraightOne() {
    assertThat(GameRecord.parse("[Black \"[“Ada”]\"]\n[White “Ben”]\n1. f5"))
        .isEqualTo(Texts.record("f5").withPlayers("[“Ada”]", "Ben"));
  }

  @Test
  void fenListsRowEightFirst() {
    GameRecord record = GameRecord.parse("[FEN \"p7/8/8/8/8/8/8/6pP w - - 0 1\"]\n1... f1 *");
    assertThat(record.game().start()).hasToString("------XO" + "-".repeat(48) + "X------- O");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nB[f5];W[d6];\nB[c3];)",
        "(;GM[2]AB[ed][de]AW[dd][ee];B[fe];W[df];B[cc])",
        "(\n;GM[2]C[a \\] (;B[d3\\])];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6]))",
        "(;B[f5];W[d6];B[c3])"
      })
  void sgfGivesItsMainLineInEitherNotation(String sgf) {
    assertThat(GameRecord.parse(sgf)).isEqualTo(Texts.record("f5d6c3"));
  }

  @Test
  void sgfResultsYieldToTheBoardExceptForForfeits() {
    String moves = Texts.sample(GameFormat.SGF).lines().toList().get(3);
    assertThat(GameRecord.parse("(;GM[2]RE[W+64]" + moves).margin(Side.BLACK)).hasValue(64);
    assertThat(GameRecord.parse("(;GM[2]RE[W+Time]" + moves).winner()).contains(Side.WHITE);
    assertThat(GameRecord.parse("(;GM[2]RE[W+8];B[f5])").margin(Side.BLACK)).hasValue(-8);
    assertThat(GameRecord.parse("(;GM[2]RE[Void];B[f5])").margin(Side.BLACK)).isEmpty();
  }

  @Test
  void sgfSetsUpSmallBoardsAndTakesGosPasses() {
    Game game = GameRecord.parse("(;GM[2]SZ[4:3]AW[aa]AB[ba:ca];B[tt];W[da])").game();
    assertThat(game.start().diagram()).isEqualTo("  a b c d\n1 O X X -\n2 - - - -\n3 - - - -\n");
    assertThat(game.moves()).hasToString("[pass, d1]");
  }

  @Test
  void obfGivesScoresBestFirst() {
    GameRecord problem =
        GameRecord.parse(Texts.WHITE_TO_MOVE + "; E1:-6; B1:+0; h7: -10; --:-127; % P");
    assertThat(problem.moveScores()).hasToString("{b1=0, e1=-6, h7=-10}");
    assertThat(problem.solvedPosition()).contains(Position.parse(Texts.WHITE_TO_MOVE));
    assertThat(GameRecord.parse(Texts.WHITE_TO_MOVE + "; E1:-6").solvedScore()).hasValue(-6);
    assertThat(GameRecord.parse(Texts.WHITE_TO_MOVE).solvedScore()).isEmpty();
  }

  @Test
  void csvColumnsAreFoundByName() {
    assertThat(
            GameRecord.parse(
                "Moves;White Player;Black Player;Tournament;Date;Result\nf5;Ben;Ada;Open;1.2.2024;40-24"))
        .isEqualTo(
            Texts.record("f5")
                .withPlayers("Ada", "Ben")
                .withEvent("Open")
                .withDate("1.2.2024")
                .withMargin(Side.BLACK, 16));
    assertThat(GameRecord.parse("winner,moves\nWhite,f5").winner()).contains(Side.WHITE);
    assertThat(GameRecord.parse("winner,moves\n1,f5").winner()).isEmpty();
  }

  @Test
  void digitsNeedTheSideToMoveAndMayHaveALabel() {
    String board = "0".repeat(27) + "1200000021" + "0".repeat(27);
    assertThatThrownBy(() -> GameRecord.parse(board)).hasMessageContaining("no side to move");
    String spaced = String.join(",", board.split(""));
    assertThat(
            Texts.read(
                    String.join("\n", board, spaced, board + " +1", spaced + ",-1", board + "\t0"))
                .records())
        .containsExactly(
            Texts.record(""),
            Texts.record(""),
            Texts.record("").withWinner(Side.WHITE),
            Texts.record("").withWinner(Side.BLACK),
            Texts.record("").withMargin(Side.BLACK, 0));
  }

  @Test
  void aMarginIsReadAndSetForEitherSide() {
    GameRecord record = Texts.record("f5").withMargin(Side.WHITE, 8);

    assertThat(record.margin(Side.WHITE)).hasValue(8);
    assertThat(record.margin(Side.BLACK)).hasValue(-8);
    assertThat(record.winner()).contains(Side.WHITE);
  }
}
