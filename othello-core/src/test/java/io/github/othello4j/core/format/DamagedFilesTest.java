package io.github.othello4j.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedFilesTest {
  private static final String GGF = "(;GM[Othello]" + Texts.BO + "B[f5];)\n";
  private static final String SGF = "(;GM[2];B[f5])\n";
  private static final String PGN = "[Event \"?\"]\n1. f5\n";

  @ParameterizedTest
  @CsvSource({
    "transcript,e6,a1,2",
    "csv,e6,a1,3",
    "ggf,E6,A1,2",
    "sgf,E6,A1,3",
    "pgn,e6,a1,13",
    "triples,1 4 5,1 0 0,2"
  })
  void theErrorGivesFileRecordAndMoveAndTheRestIsRead(
      String name, String move, String wrong, int line) {
    String clean = Texts.sample(GameFormat.named(name));
    Texts.Reading reading = Texts.read(clean.replaceFirst(move, wrong));
    assertThat(reading.faults())
        .containsExactly(
            "games, record 2 (line "
                + line
                + "): Black cannot play a1 at move 3: it flips no disc");
    assertThat(reading.transcripts()).containsExactly(Texts.BLACK_MUST_PASS + "e3", "f5d6c3");
  }

  static Stream<Arguments> damage() {
    String problem = Texts.WHITE_TO_MOVE;
    return Stream.of(
        Arguments.of("f5\n", "f5d6c\n", "move 3"),
        Arguments.of("f5\n", "xxd6c3d3c4\n", "move 1"),
        Arguments.of("f5\n", "f5dfoo\n", "move 2"),
        Arguments.of("f5\n", "f5d6,x3,d3\n", "move 3"),
        Arguments.of("f5\n", "f5".repeat(200_000) + "\n", "longer than the limit"),
        Arguments.of(problem + ";\n", problem.substring(1) + ";\n", "no side to move"),
        Arguments.of(problem + ";\n", problem + "; B1:+0; E1:\n", "not a move and its score"),
        Arguments.of(problem + ";\n", problem + "; A1:+0;\n", "occupied"),
        Arguments.of(problem + ";\n", problem + "; B1:+99;\n", "-64 to 64"),
        Arguments.of(GGF, GGF.replace(";)", ""), "closing ) after 1 moves"),
        Arguments.of(GGF, GGF.replace("];)", ""), "the ] of"),
        Arguments.of(GGF, GGF.substring(2), "begins with (;"),
        Arguments.of(GGF, GGF.replace(Texts.BO, ""), "no start"),
        Arguments.of(
            GGF, GGF.replace("B[f5]", "W[f4]"), "move 1: White plays f4, but it is Black's turn"),
        Arguments.of(GGF, GGF.replace("B[f5]", "B[f5]W[d6]V[c3]"), "not a move's colour"),
        Arguments.of(GGF, GGF.replace("B[f5]", "RE[many]"), "RE should be a number"),
        Arguments.of(GGF, GGF.replace("B[f5]", "TY[s10r20]"), "unsupported variant: a 10x10"),
        Arguments.of(GGF, GGF.replace("B[f5]", "TY[88]"), "unsupported variant: the octagonal"),
        Arguments.of(
            GGF, GGF.replace("Othello", "Chess"), "unsupported variant: the game \"Chess\""),
        Arguments.of(
            GGF, GGF.replace("B[f5]", "CO[" + "x".repeat(300_000) + "]"), "longer than the limit"),
        Arguments.of(SGF, SGF.replace(")", ""), "closing ) after 1 moves"),
        Arguments.of(SGF, SGF.replace("f5", "z9"), "move 1: \"z9\" is not a move"),
        Arguments.of(SGF, SGF.replace("[2]", "[1]"), "unsupported variant"),
        Arguments.of(SGF, SGF.replace("[2]", "[2]SZ[10]"), "a 10x10 board"),
        Arguments.of(SGF, SGF.replace(")", ";AB[a1])"), "middle of the game"),
        Arguments.of(SGF, "(;GM[2]AB[a1]AW[b1])\n", "no side to move"),
        Arguments.of(SGF, "(;GM[2]" + "(;".repeat(100_000) + "\n", "nested deeper"),
        Arguments.of(PGN, PGN.replace("f5", "f5 {open"), "never closed"),
        Arguments.of(PGN, PGN.replace("f5", "f5 2. q6"), "move 2"),
        Arguments.of(PGN, PGN.replace("f5", "f5 " + "(".repeat(100_000)), "nested deeper"),
        Arguments.of(PGN, PGN.replace("1.", "[Black \"Ada\n1."), "is not a [Tag"),
        Arguments.of(
            PGN, PGN.replace("1.", "[Variant \"anti\"]\n1."), "unsupported variant: \"anti\""),
        Arguments.of(PGN, PGN.replace("1.", "[FEN \"8/8 b\"]\n1."), "eight rows"),
        Arguments.of("1 5 4 0 3 5\n", "1 5 4 0 3\n", "move 2"),
        Arguments.of("1 5 4 0 3 5\n", "1 5 4 0 w 5\n", "move 2"),
        Arguments.of("0".repeat(64) + "\n", "0".repeat(63) + " 1\n", "63 characters"));
  }

  @ParameterizedTest(name = "{index}: {2}")
  @MethodSource("damage")
  void aDamagedRecordIsReportedAndCostsNoOther(String good, String bad, String fault) {
    Texts.Reading inside = Texts.read(good + bad + good);
    assertThat(inside.faults())
        .singleElement()
        .asString()
        .startsWith("games, record 2")
        .contains(fault);
    assertThat(inside.records()).hasSize(2);
    Texts.Reading first = Texts.read(bad + good);
    assertThat(first.faults())
        .as("not taken for a title")
        .singleElement()
        .asString()
        .startsWith("games, record 1")
        .contains(fault);
    assertThat(first.records()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"2,f5,d6|has 3 cells", "2,|holds no moves", "2,\"f5\"d6|not closed"})
  void aDamagedRowIsReported(String row, String fault) {
    Texts.Reading reading = Texts.read("id,moves\n1,f5\n" + row + "\n3,d3");
    assertThat(reading.faults()).singleElement().asString().contains("record 2 (line 3)", fault);
    assertThat(reading.transcripts()).containsExactly("f5", "d3");
  }

  @Test
  void readingThrowsUnlessAskedToSkip() throws IOException {
    try (GameReader reader =
        GameReader.open(new ByteArrayInputStream("f5a1\nd3".getBytes(UTF_8)), "x")) {
      assertThatThrownBy(reader::read).isInstanceOf(GameFormatException.class);
      assertThat(reader.read()).contains(Texts.record("d3"));
      assertThat(reader.read()).isEmpty();
    }
  }

  @Test
  void otherFilesAreRefusedByName() {
    assertThatThrownBy(() -> Texts.read("id,winner\n1056798,1"))
        .hasMessageContaining("no column of moves");
    assertThatThrownBy(() -> Texts.read("Dear Ada,\nthank you."))
        .hasMessageStartingWith("games: no game was found");
    assertThatThrownBy(() -> Texts.read("PK\3\4\24\0\0\0\10\0 and so on"))
        .hasMessageContaining("unpack");
  }

  @Test
  void anEndlessRecordIsRefusedWithoutReadingOn() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 'z';
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            Arrays.fill(bytes, offset, offset + length, (byte) 'z');
            return length;
          }
        };
    assertThatThrownBy(() -> GameReader.open(endless, "pipe").read())
        .hasMessageContaining("longer than the limit");
  }

  @Test
  void aTextMustHoldExactlyOneGame() {
    assertThatThrownBy(() -> GameRecord.parse("")).hasMessageContaining("no game");
    assertThatThrownBy(() -> GameRecord.parse(GGF + GGF)).hasMessageContaining("several games");
  }
}
