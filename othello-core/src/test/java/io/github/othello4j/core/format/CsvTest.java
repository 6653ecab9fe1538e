package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.othello4j.core.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        "black,white,event,date,result,moves\n# round 1\n" + ROW,
        "black,white,event,date,result,kifu\n# round 1\n\n" + ROW,
        "black,white,event,date,result,kifu\n\"Ada\n\",Ben,Open,2024,B+8,f5d6c3"
      })
  void namesAreKeptWhateverStandsUnderTheHeader(String table) {
    assertThat(Texts.read(table).records()).containsExactly(GAME);
    assertThat(Texts.warnings(table)).hasSize(table.equals(ROW) ? 1 : 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,Ada,Ben,2024,53-11,f5d6c3", "Open,2024,Ada,Ben,B+8,f5d6c3"})
  void sixOtherColumnsAreNotTakenForOurs(String row) {
    assertThat(GameRecord.parse(row)).isEqualTo(Texts.record("f5d6c3"));
    assertThat(Texts.warnings(row)).singleElement().asString().contains("only its moves");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Black wins,f5", "B+8 (resign),f5", "Ada,f5", ",f5 34-30"})
  void aResultIsReadAsPeopleWriteIt(String cells) {
    assertThat(GameRecord.parse("black,white,winner,moves\nAda,Ben," + cells).winner())
        .contains(Side.BLACK);
  }

  @Test
  void aResultIsADrawOrIsReported() {
    assertThat(GameRecord.parse("result,moves\n0.5-0.5,f5").margin(Side.BLACK)).hasValue(0);
    assertThat(Texts.warnings("result,moves\n+8,f5"))
        .containsExactly("games, line 2: \"+8\" is not read as the result");
  }

  @Test
  void aMarkdownTableMayAlignItsColumns() {
    assertThat(GameRecord.parse("| Black | Moves |\n|:--|--:|\n| Ada | f5d6 |").player(Side.BLACK))
        .contains("Ada");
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
  void ratingsAreReadAndNoFormatClaimsToKeepThem() {
    GameRecord record = GameRecord.parse("moves,Black rating,WhiteElo\nf5,1649.6,");

    assertThat(record.rating(Side.BLACK)).hasValue(1650);
    assertThat(record.rating(Side.WHITE)).isEmpty();
    assertThat(GameFormat.CSV.omits(record)).containsExactly("ratings");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NA", "#N/A", "n/a", "NaN", "-", "Unrated"})
  void aRatingMayHaveADecimalCommaOrBeMarkedAsMissing(String missing) {
    GameRecord record =
        GameRecord.parse("black_rating;white_rating;moves\n1649,6;" + missing + ";f5");

    assertThat(record.rating(Side.BLACK)).hasValue(1650);
    assertThat(record.rating(Side.WHITE)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "3 dan, is not a number",
    "1.650, thousands separator",
    "'1,650', thousands separator"
  })
  void anOddRatingIsAnErrorOnlyForWhoAsksForIt(String rating, String cause) {
    GameRecord record = GameRecord.parse("black_rating;moves\n" + rating + ";f5");

    assertThatExceptionOfType(GameFormatException.class)
        .isThrownBy(() -> record.rating(Side.BLACK))
        .withMessageContaining(cause);
  }

  @Test
  void columnsThatAreNotReadAreNamed() {
    assertThat(Texts.warnings("black,rating,notes,moves\nAda,1800,fine,f5"))
        .containsExactly("games: these columns are not read: \"rating\", \"notes\"");
    assertThat(Texts.warnings("Ada,Ben,f5d6")).singleElement().asString().contains("no header");
  }
}
