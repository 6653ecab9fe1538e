package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  private static final String ROW = "Ada,Ben,Open,2024,B+8,f5d6c3\n";
  private static final GameRecord GAME =
      Texts.record("f5d6c3")
          .withPlayers("Ada", "Ben")
          .withEvent("Open")
          .withDate("2024")
          .withMargin(Side.BLACK, 8);

  @ParameterizedTest
  @ValueSource(
      strings = {
        ROW,
        Csv.HEADER + "\n# round 1\n" + ROW,
        "black,white,event,date,result,kifu\n# round 1\n\n" + ROW,
        "black,white,event,date,result,kifu\n\"Ada\n\",Ben,Open,2024,B+8,f5d6c3"
      })
  void namesAreKeptWhateverStandsUnderTheHeader(String table) {
    assertThat(Texts.read(table).records()).containsExactly(GAME);
    assertThat(Texts.warnings(table)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Cy,Di,Open,2024,W+2,z5d6c3\n", "Cy,Di,Open,2024,W+2,\n", "Cy,Di,,,,5d6\n"})
  void aDamagedFirstRowIsNoHeader(String damaged) {
    Texts.Reading reading = Texts.read(damaged + ROW);
    assertThat(reading.faults()).singleElement().asString().contains("record 1 (line 1)");
    assertThat(reading.records()).containsExactly(GAME);
  }

  @Test
  void aFirstRowWithoutMovesDoesNotHideTheHeader() {
    assertThat(Texts.read("id,moves\n1,\n2,d3").faults()).hasSize(1);
  }

  @Test
  void columnsThatAreNotReadAreNamed() {
    assertThat(Texts.warnings("black,rating,notes,moves\nAda,1800,fine,f5"))
        .containsExactly("games: these columns are not read: \"rating\", \"notes\"");
    assertThat(Texts.warnings("Ada,Ben,f5d6")).singleElement().asString().contains("no header");
  }
}
