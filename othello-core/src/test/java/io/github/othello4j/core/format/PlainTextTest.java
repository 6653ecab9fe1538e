package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.Warnings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games inside other text. */
class PlainTextTest {
  private static final String TIGER = "f5d6c3d3c4";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Moves: f5d6c3d3c4",
        "棋譜：Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４です",
        "https://example.org/a1/7f3a5c2e9b?moves=f5d6c3d3c4&at=3&last=c4",
        "F5d6C3d3C4    Tiger (c4 line) by Ada",
        "f5d6c3d3c4 -- Tiger",
        "f5d6c3d3c4 gg",
        "f5 d6 c3 d3 c4 Li",
        "f5 d6 c3 d3 c4 U18 final",
        "```f5d6\nc3d3c4\n```",
        "f5 -> d6 -> c3 -> d3 -> c4",
        "f5/d6/c3/d3/c4",
        "example.org/a1/f5d6c3d3c4/27",
        "example.org/?m=f5%20d6%2Cc3_d3_c4",
        "f5 d6!? c3 d3? c4",
        "1 f5 d6 2 c3 d3 3 c4",
        "1. f5 d6 2 c3 d3 3. c4",
        "f5 +0\nd6 -1\nc3 +1\nd3 +2\nc4 +2",
        "1. Black f5\n2. White d6\n3. Black c3\n4. White d3\n5. Black c4",
        "Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3\nMove 5: c4",
        "1. f5 d6\n2. c3 d3; 3. c4",
        "Hi Ben, look\nHere it is, f5d6c3d3c4\nBye",
        "Moves: f5 d6, c3 d3, c4",
        "```f5d6c3d3c4```",
        "https://example.org/?moves=f5+d6+c3+d3+c4",
        "●f5 ○d6 ●c3 ○d3 ●c4",
        "f5d6\u200bc3\u00add3c4",
        "No,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,",
        "['f5', 'd6', 'c3', 'd3', 'c4']",
        "Openings after f5d6\n12:30\n7\nf5d6c3d3c4\n-- \nSent from my phone",
        "f5d6\nc3d3\nc4",
        "f5\nd6\nc3\nd3\nc4",
        "f5d6c\n3d3c4",
        "> 1. f5 d6 2. c3\n> d3 3. c4",
        "1. f5 d6\n2. c3 d3\n3. c4 Black resigns\nThanks for the game",
        "[Moves](https://example.org/f5d6c3d3c4) f5d6c3d3c4",
        "My game: (;GM[2];B[f5];W[d6];B[c3];W[d3];B[c4]) (a draw)\nBye",
        "Look\n[Event \"?\"]\n1. f5 d6 2. c3 d3 3. c4 *\nSent from my phone"
      })
  void aGameIsFoundWhole(String text) {
    assertThat(GameRecord.parse(text).game()).hasToString(TIGER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f5 d6 cc",
        "f5 d6 i3",
        "f5 d6 c33",
        "f5 d6 c3 63",
        "f5 d6 c3 dl c9",
        "f5 d6 c3 63 c4",
        "f5/d6/c3/i3",
        "Moves: c4 c33 d3 c5 f6",
        Texts.BLACK_MUST_PASS + "\nPA\n12. 3e",
        "f5\nd6\nc3\ni3",
        "f5d6c3d3\n\nc9",
        "f5d6c3d3\nc9f9",
        "1. f5 d6\n2. c3 63",
        "1. f5 d6\n2. c9 d3",
        "Here\n1. f5 d6\n2. c9 d3\nThanks",
        "1. Black f5\n2. White d6\n3. Black a1",
        "id,moves\n1,f5 d6 c3 63 c4",
        "f5 d6 3",
        "1. f5 d6 2. 63.",
        "1. f5 d6 2. c3 63.",
        Texts.BLACK_MUST_PASS + "--63.",
        Texts.BLACK_MUST_PASS + "\nPA63PA",
        "f5 d6 c3\ndl c4 Black resigns",
        "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c10",
        "f5 d6 c(",
        "f5d6c3)d3c",
        "f5d6c3d3 / f5f6e6",
        "f5d6.3",
        "f5d6c3\n6f4",
        "Moves: f5d6c3x",
        "Moves: f5 d6 c3 a1",
        "Moves of the game: g5d6c3",
        "f5 d6 then c3 d3",
        "f5 d6 с3 d3",
        "f5 d6 c3\nand then d3 c4 f4",
        "f5d6\nc3d3\nc4a1",
        "f5d6\nc3d3\nx4f4f6",
        "f5d6c3\n(;GM[2];B[f5])",
        "ffd6c3\nf5d6c3",
        "Game 1: " + Texts.WIPE_OUT + " Game 2: f5d6c3"
      })
  void damagedMovesAreAnErrorAndNoShorterGame(String text) {
    Texts.Reading reading = Texts.read(text);
    assertThat(reading.faults()).hasSize(1);
    assertThat(reading.transcripts()).isSubsetOf("f5d6c3");
    assertThatThrownBy(() -> GameRecord.parse(text)).isInstanceOf(GameFormatException.class);
  }

  @Test
  void aLineThatIsAGameByItselfJoinsOnlyWhenLaterLinesNeedIt() {
    assertThat(Texts.read("f5d6c3\nd3\nc4\nf4").transcripts()).containsExactly(TIGER + "f4");
    assertThat(Texts.read("f5d6c3\nd3\nc4").transcripts()).containsExactly("f5d6c3", "d3", "c4");
    assertThat(Texts.warnings("f5d6c3\nd3"))
        .containsExactly("games, line 2: \"d3\" could continue the game above, but is not read so");
  }

  @Test
  void aGarbledLineInAListOfGamesIsOneDamagedRecord() {
    Texts.Reading reading = Texts.read("f5d6c3d3\nf9d9\nf5f6e6f4");
    assertThat(reading.faults()).singleElement().asString().contains("record 2", "f9d9");
    assertThat(reading.transcripts()).containsExactly("f5d6c3d3", "f5f6e6f4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f5d6c3\nA good game",
        "1. f5 d6\n2. c3; d3",
        "f5d6c3 18:05",
        "f5d6c3 34-30 or so",
        "f5d6c3\nResult: adjourned",
        "Black: Ada\nf5d6c3\nBlack: Cy"
      })
  void whatMayBeAMoveOrAResultAndIsNotReadIsReported(String text) {
    assertThat(GameRecord.parse(text).game()).hasToString("f5d6c3");
    assertThat(GameRecord.parse(text).winner()).isEmpty();
    assertThat(Texts.warnings(text)).hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("io.github.othello4j.core.format.Texts#textFormats")
  void aGameInACommentIsReportedInAnyFormat(GameFormat format) {
    String clean = Texts.sample(format);
    assertThat(Texts.warnings(clean)).isEmpty();
    assertThat(Texts.warnings(clean + "# f5f6e6f4\n"))
        .singleElement()
        .asString()
        .contains("f5f6e6f4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s 11-53",
        "%s\n11-53",
        "result,moves\n2-1,%s",
        "winner,moves\nwhite,%s",
        "[Result \"0-1\"]\n%s"
      })
  void aResultThatContradictsTheBoardIsReported(String text) {
    assertThat(Texts.warnings(text.formatted(Texts.WIPE_OUT))).hasSize(1);
    assertThat(Texts.warnings(Texts.WIPE_OUT + " 21-0")).isEmpty();
  }

  @Test
  void aParagraphOfCaptionsGoesWholeToOneGame() {
    String text =
        "Black: Ada\nWhite: Ben\n\nf5d6c3\n\nBlack: Cy\nWhite: Di\nResult: 22-42\n\nf5f6e6";
    assertThat(Texts.read(text).records())
        .containsExactly(
            Texts.record("f5d6c3").withPlayers("Ada", "Ben"),
            Texts.record("f5f6e6").withPlayers("Cy", "Di").withMargin(Side.WHITE, 20));
    assertThat(Texts.warnings(text)).isEmpty();
    assertThat(Texts.warnings(text.replace("\n\n", "\n")))
        .singleElement()
        .asString()
        .contains("all go to the next");
    assertThat(Texts.warnings("f5d6\nBlack: Cy\nd3c5"))
        .singleElement()
        .asString()
        .contains("went to the game before");
  }

  @Test
  void captionsMayShareALineWithTheMoves() {
    assertThat(GameRecord.parse("Black: Ada   White: Ben   Moves: f5d6c3   Event: Cup"))
        .isEqualTo(Texts.record("f5d6c3").withPlayers("Ada", "Ben").withEvent("Cup"));
  }

  @Test
  void squaresThatAreSkippedAreReported() {
    assertThat(Texts.warnings("Club games, H1 2024\nf5d6c3\nBye")).isEmpty();
    assertThat(Texts.warnings("After f5 f6\n# f5f4e3\nf5d6c3"))
        .containsExactly(
            "games, line 1: \"f5 f6\" looks like moves, and was skipped",
            "games, line 2: \"f5f4e3\" looks like moves, and was skipped");
    assertThat(Texts.warnings("y".repeat(TextInput.LOOK_AHEAD) + " f5f4e3\nf5d6c3"))
        .containsExactly("games, line 1: \"f5f4e3\" looks like moves, and was skipped");
    assertThat(Texts.warnings("After f5 f6\nid,moves\n1,f5")).first().asString().contains("line 1");
  }

  @Test
  void warningsStopAtALimitAndSaySo() {
    assertThat(Texts.warnings("# f5f4e3\n".repeat(500)))
        .hasSize(Warnings.MAX_COUNT + 1)
        .endsWith("games has more warnings, which are not shown");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f5d6\nBlack: Ada\nWhite: Ben\nd3c5\nBlack: Cy\nWhite: Di",
        "Black: Ada\nWhite: Ben\nf5d6\nBlack: Cy\nWhite: Di\nd3c5",
        "Black: Ada, White: Ben\n\nf5d6\n\nBlack: Cy  Rating: 1500  White: Di\n\nd3c5",
        "f5d6\n\nBlack: Ada\nWhite: Ben\n\nd3c5\n\nBlack: Cy\nWhite: Di",
        "Black: Ada\nf5d6\nWhite: Ben\n\nBlack: Cy\nd3c5\nWhite: Di",
        "Black: Ada\nWhite: Ben\n1. f5\n2. d6\n\nBlack: Cy\nWhite: Di\n1. d3\n2. c5",
        "f5d6\nBlack: Ada\nWhite: Ben\nf5a1\nBlack: X\nWhite: Y\nd3c5\nBlack: Cy\nWhite: Di"
      })
  void captionsGoToTheirOwnGame(String text) {
    assertThat(Texts.read(text).records())
        .containsExactly(
            Texts.record("f5d6").withPlayers("Ada", "Ben"),
            Texts.record("d3c5").withPlayers("Cy", "Di"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f5d6\nc3 40-24",
        "f5d6c3\n40-24",
        "f5d6c3 B+16",
        "f5d6c3 40:24",
        "f5d6c3 40-24 (resigned)",
        "f5d6c3\nResult: B+16"
      })
  void aResultMayCloseTheGame(String text) {
    assertThat(GameRecord.parse(text)).isEqualTo(Texts.record("f5d6c3").withMargin(Side.BLACK, 16));
  }

  @ParameterizedTest
  @MethodSource("io.github.othello4j.core.format.Texts#textFormats")
  void wordsAboveAnyFormatAreNoRecord(GameFormat format) {
    String clean = Texts.sample(format);
    assertThat(Texts.read("Dear Ada, see you at 18:30 (room B2)\n\n" + clean))
        .isEqualTo(Texts.read(clean));
  }

  @Test
  void aGridOfMoveNumbersIsAGame() {
    String grid =
        """
          a b c d e f g h
        1 . . . . . . . .
        2 . . . . . . . .
        3 . . 3 4 . . . .
        4 . . 5 O X . . .
        5 . . . X O 1 . .
        6 . . . 2 . . . .
        7 . . . . . . . .
        8 . . . . . . . .
        """;
    assertThat(GameRecord.parse(grid).game()).hasToString(TIGER);
    assertThatThrownBy(() -> GameRecord.parse(grid.replace(". 3 4", ". . 4")))
        .hasMessageContaining("lacks move 3");
    assertThatThrownBy(() -> GameRecord.parse(grid.replace(". 3 4", ". 4 4")))
        .hasMessageContaining("move 4 twice");
  }
}
