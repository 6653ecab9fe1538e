package io.github.othello4j.core.format;

import static io.github.othello4j.core.format.Texts.DATA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.core.Side;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class LargeFilesTest {
  @Test
  void realFilesGiveAnIndependentReadersCountsIn64Megabytes() throws Exception {
    assumeRealFiles();
    List<String> expected =
        Files.readAllLines(DATA.resolve("expected.tsv")).stream().skip(1).toList();
    Process census =
        Census.start("64m", DATA, expected.stream().map(row -> row.split("\t", -1)[0]).toList());
    assertThat(census.inputReader().lines().toList()).isNotEmpty().isEqualTo(expected);
    assertThat(census.waitFor()).isZero();
  }

  @Test
  void edaxsFourFormatsGiveTheSameGamesAndResults() throws IOException {
    assumeRealFiles();
    Function<GameRecord, String> essence =
        record -> record.game() + " " + record.margin(Side.BLACK);
    List<String> expected =
        GameReader.readAll(DATA.resolve("transcript/edax-written.txt")).stream()
            .map(essence)
            .toList();
    for (String format : List.of("ggf", "pgn", "sgf")) {
      assertThat(GameReader.readAll(DATA.resolve(format + "/edax-written." + format)))
          .as(format)
          .map(essence)
          .isEqualTo(expected);
    }
  }

  @Test
  void aWthorYearEqualsItsIndependentConversionToPgn() throws IOException {
    assumeRealFiles();
    Function<GameRecord, String> essence = record -> record + " " + record.date();
    assertThat(GameReader.readAll(DATA.resolve("wthor/WTH_1980.wtb")))
        .map(essence)
        .containsExactlyInAnyOrderElementsOf(
            GameReader.readAll(DATA.resolve("pgn/WTH_1980.pgn")).stream().map(essence).toList());
  }

  @Test
  void aStreamLargerThanTheHeapIsRead() throws Exception {
    byte[] game =
        ("(;GM[Othello]" + Texts.BO + "CO[" + "x".repeat(1000) + "]B[f5];)\n").getBytes(UTF_8);
    Process census = Census.start("8m", Path.of("."), List.of("-"));
    try (OutputStream in = census.getOutputStream()) {
      for (int i = 0; i < 15_000; i++) {
        in.write(game);
      }
    }
    assertThat(census.inputReader().lines().toList()).containsExactly("-\t15000\t0\t15000\t60000");
    assertThat(census.waitFor()).isZero();
  }

  private static void assumeRealFiles() {
    assumeTrue(
        Files.isDirectory(DATA), "the real files, which are not ours to ship, are not in " + DATA);
  }
}
