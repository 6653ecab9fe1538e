package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save and type them read the same as clean ones. */
class EverydayFilesTest {
  static List<GameFormat> formats() {
    return Texts.textFormats();
  }

  @Test
  void aTableWithoutAHeaderMayBeginWithAnEmptyLastCell() {
    assertThat(Texts.read("Ann,Bob,f5d6c3,\nCy,Di,f5f6e6,final\n").records()).hasSize(2);
  }

  @Test
  void passesWrittenAfterTheEndDoNotMatter() {
    String wipeOut = "c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2";
    assertThat(Texts.read(wipeOut + " pass pass\n")).isEqualTo(Texts.read(wipeOut + "\n"));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void encodingsAndLineEndsDoNotMatter(GameFormat format) {
    String clean = Texts.sample(format);
    Texts.Reading expected = Texts.read(clean);
    assertThat(expected.format()).isEqualTo(format);
    assertThat(expected.records()).hasSize(3);
    for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252")) {
      for (String ending : List.of("\n", "\r\n", "\r")) {
        String text = clean.replace("\n", ending);
        assertThat(Texts.read(text.getBytes(Charset.forName(charset))))
            .as(charset)
            .isEqualTo(expected);
        if (charset.startsWith("UTF")) {
          assertThat(Texts.read(("\uFEFF" + text).getBytes(Charset.forName(charset))))
              .as(charset)
              .isEqualTo(expected);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void titlesBlankLinesAndPaddingDoNotMatter(GameFormat format) {
    String clean = Texts.sample(format);
    for (String text :
        List.of(
            "Club games, H1 2024 (round 3)\n-----\n\n" + clean,
            "Bob's box of games\n2024-05-01\n" + clean,
            "# exported\n% by hand\n" + clean + "# the end",
            "```\n" + clean + "```\n",
            "\n".repeat(70_000) + clean,
            clean.replace("\n", " \n\n  \n"),
            clean.replace(" ", "\u00a0"),
            clean.strip(),
            clean + "\u001a")) {
      assertThat(Texts.read(text)).as(text.strip()).isEqualTo(Texts.read(clean));
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void letterCaseDoesNotMatter(GameFormat format) {
    String clean = Texts.sample(format);
    List<String> games = Texts.read(clean).transcripts();
    assertThat(Texts.read(clean.toUpperCase(Locale.ROOT)).transcripts()).isEqualTo(games);
    assertThat(Texts.read(clean.toLowerCase(Locale.ROOT)).transcripts()).isEqualTo(games);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void joinedFilesOfManyBuffersReadInFull(GameFormat format) {
    String clean = Texts.sample(format);
    Texts.Reading joined = Texts.read(("\uFEFF" + clean.replace("\n", "\r\n")).repeat(400));
    assertThat(joined.faults()).isEmpty();
    assertThat(joined.records())
        .isEqualTo(
            Collections.nCopies(400, Texts.read(clean).records()).stream()
                .flatMap(List::stream)
                .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "F5 D6 C3\nD3 C5",
        "f5,d6,c3\nd3,c5",
        "f5;d6;c3;\nd3;c5;;",
        "1. f5 d6 2. c3\n1. d3 c5",
        "1. f5d6c3\n2. d3c5",
        "Openings, moves\nf5, d6, c3\nd3, c5",
        "moves\n\"f5d6c3\"\n\"d3c5\"",
        "f5d6c3 33-31\nd3c5 10-54",
        "1. f5 d6\n2. c3\n\n1. d3 c5",
        "id,moves\n1,f5d6c3\n2,d3c5",
        "sep=;\nid;Game Moves\n1;f5d6c3\n;\n2;d3c5",
        "id\tmoves\n1\tf5 d6 c3\n2\td3 c5",
        "Nr;Züge\n1;f5d6c3\n2;d3c5",
        "1,f5d6c3\n2,d3c5",
        "Ada,Ben,f5d6c3\nBen,Ada,d3c5",
        "#,moves\n1,f5d6c3\n2,d3c5",
        "moves,note\n\"f5,d6,c3\",\"two\nlines\"\nd3c5,",
        "moves,game\n3,f5d6c3\n2,d3c5",
        "opening,moves\nf5d6,f5d6c3\nd3,d3c5",
        "id, moves\n-,-\n1, \"f5d6c3\"\n2, d3c5,\nTotal,",
        "1 5 4 0 3 5 1 2 2\n1 3 2 0 2 4",
        "154035122\n132024",
        "(1,5,4) (0,3,5) (1,2,2)\n(1,3,2) (0,2,4)",
        "c x y\n1 5 4\n0 3 5\n1 2 2\n\n1 3 2\n0 2 4\n",
        "1 5 4\n\n0 3 5\n\n1 2 2\n\n\n1 3 2\n\n0 2 4\n"
      })
  void typedGamesAndTablesAreUnderstood(String text) {
    Texts.Reading reading = Texts.read(text);
    assertThat(reading.faults()).isEmpty();
    assertThat(reading.transcripts()).containsExactly("f5d6c3", "d3c5");
  }

  @ParameterizedTest
  @CsvSource({"ggf,B\\[PA]", "sgf,;B\\[PA]", "pgn,--"})
  void passesMayBeWrittenOrNot(String name, String pass) {
    String written = Texts.sample(GameFormat.named(name));
    assertThat(written).containsPattern(pass);
    assertThat(Texts.read(written.replaceAll(pass, ""))).isEqualTo(Texts.read(written));
  }

  @Test
  void anEmptyFileHasNoRecords() {
    assertThat(Texts.read(" \n").records()).isEmpty();
    assertThat(Texts.read(Texts.write(GameFormat.CSV, List.of())))
        .isEqualTo(new Texts.Reading(GameFormat.CSV, List.of(), List.of()));
  }
}
