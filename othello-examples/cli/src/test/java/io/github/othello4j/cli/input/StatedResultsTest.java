package io.github.othello4j.cli.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.Faults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatedResultsTest {
  @TempDir Path folder;

  @Test
  void aResignationOnOthelloQuestIsKept() {
    CommandRun run = CommandRun.of("convert", Faults.file("quest-forfeit.json"), "--to=csv");

    assertThat(run.out())
        .contains(",B+,d3e3f3c3c5b5e6f7b2g2b6b3d2f6f5c6f4g5f8g8e7c4h4d1c1b1h1g6a3c2b4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{'m':'d6'},{'s':'LOSE:TIMEUP'}|,W+,",
        "{'s':'WIN:DISCONNECT'}|,W+,",
        "{'m':'d6','s':'LOSE:TIMEUP'}|,B+,",
        "{'s':'DRAW:AGREED'}|,draw,"
      })
  void anEndingIsForTheSideWhoseTurnItIs(String entries, String result) {
    assertThat(convertQuest(entries).out()).containsIgnoringCase(result);
  }

  @Test
  void anUnknownEndingIsReported() {
    assertThat(convertQuest("{'s':'PAUSED'}").err()).contains("not read: \"s\"");
  }

  private static CommandRun convertQuest(String entries) {
    String json = "{'position':{'moves':[{'m':'f5'}," + entries + "]}}";
    return CommandRun.withInput(json.replace('\'', '"'), "convert", "-", "--to=csv");
  }

  @Test
  void everyCommandUsesTheResultThatTheWarningNames() throws IOException {
    Path games = Faults.file("contradiction.csv");
    Path table = folder.resolve("samples.csv");
    Path book = folder.resolve("games.book");

    CommandRun samples = CommandRun.of("samples", games, "-o", table);
    CommandRun.of("book", "games", games, "-o", book);

    assertThat(samples.err()).contains("kept as stated");
    assertThat(Files.readAllLines(table))
        .filteredOn(row -> row.startsWith("34628173824,68853694464,"))
        .map(row -> Double.valueOf(row.split(",", -1)[3]))
        .containsExactly(10.0, -10.0);
    assertThat(CommandRun.of("convert", games, "--to=digits").out())
        .matches("\\d+ -1\n\\d+ \\+1\n");
    assertThat(CommandRun.of("book", "show", "--book", book).out()).containsPattern("50% +0% +50%");
  }

  @Test
  void noControlCharacterOfAFileReachesTheTerminal() {
    CommandRun field = CommandRun.of("convert", Faults.file("control-character.json"));
    CommandRun damaged = CommandRun.withInput("{\"moves\": x\033c}", "convert", "-");

    assertThat(field.err()).contains("\"note2J\"");
    assertThat(damaged.err()).contains("damaged").doesNotContain("\033");
  }
}
