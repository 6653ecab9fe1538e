package io.github.othello4j.cli.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JSON here is written with apostrophes for quotes. */
class JsonAndNumbersTest {
  private static CommandRun convert(String text, String option) {
    return CommandRun.withInput(text.replace('\'', '"'), "convert", "-", option);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'moves':['f5','d6']}\n{'moves':'d3'}",
        "[{'moves':['F5','D6']}, {'moves':['d3']}]",
        "{'games':[{'moves':'f5d6'},{'moves':'d3'}]}",
        "{'moves':'f5d6','games':[]} {'moves':'d3'}",
        "[['f5','d6'],['d3']]",
        "['f5d6','d3']",
        "// saved\n```json\n{'moves':'f5d6'}\n```\n```\n{'moves':'d3'}\n```",
        "{'position':{'startPos':'f5','moves':[{'m':'d6'}]}} {'moves':'d3'}"
      })
  void jsonMayHoldSeveralGames(String json) {
    assertThat(convert(json, "--to=transcript")).isEqualTo(new CommandRun(0, "f5d6\nd3\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'moves':['f5','a1']}|cannot play a1",
        "{'moves':['f5','33']}|is not a move",
        "{'moves':['f5',{'t':3}]}|is not a move",
        "{'moves':[{'s':'c4'}]}|is not a move",
        "{'moves':[37]}|are numbers",
        "{'moves':null}|is not a move",
        "{'id':3}|has no \"moves\""
      })
  void aDamagedGameCostsNoOther(String game, String fault) {
    CommandRun run = convert(game + "\n{'moves':'d3'}", "--skip-bad");
    assertThat(run.out()).isEqualTo("d3\n");
    assertThat(run.err()).contains("record 1 (line 1)", fault, "1 skipped");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'players':[{'name':'Ben','color':'white'},{'name':'Ada','color':'black'}]",
        "'players':{'white':'Ben','black':{'name':'Ada'}}",
        "'blackPlayer':'Ada','whitePlayer':'Ben'"
      })
  void playersKeepTheirColours(String players) {
    CommandRun run = convert("{" + players + ",'moves':'f5'}", "--to=csv");
    assertThat(run.out()).endsWith("\nAda,Ben,,,,f5\n");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void fieldsThatAreNotReadAreNamedOnce() {
    String game = "{'result':'W+8','moves':'f5'}";
    CommandRun run =
        convert("{'page':1,'games':[" + game + "," + game + "],'more':[" + game + "]}", "--to=csv");
    assertThat(run.err().lines())
        .map(line -> line.replaceFirst(".*fields are not read: ", ""))
        .containsExactly("\"page\"", "\"result\"", "\"more\"");
  }

  @Test
  void brokenOrOversizedJsonIsRefused() {
    assertThat(convert("{'moves':['f5',", "--skip-bad").err())
        .contains("line 1: the JSON is damaged");
    assertThat(convert("{'moves':'" + " ".repeat(2 << 20), "--skip-bad").err())
        .contains("limit of 1 MB");
  }

  @Test
  void egaroucidsPositionsMustFollowFromItsMoves() throws IOException {
    String saved = Files.readString(PastedFilesTest.PASTED.resolve("egaroucid-saved.json"));
    assertThat(
            convert(
                    saved.replace("\"board_player\": 134217728,", "\"board_player\": 1,"),
                    "--to=csv")
                .err())
        .contains("with 5 discs does not follow");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tokens|[[34, 40, 0],\\n [20,\\n 0]]",
        "tokens|34 40\\n20",
        "squares|37,43,-100\\n\\n19"
      })
  void numbersAreReadOnRequest(String style, String lists) {
    assertThat(convert(lists.replace("\\n", "\n"), "--numbers=" + style).out())
        .isEqualTo("f5d6\nd3\n");
  }

  @ParameterizedTest
  @CsvSource({
    "34 61,too large",
    "34 0 40,follows the padding",
    "34 x,whole numbers",
    "[34 40,inside a list"
  })
  void badNumbersAreRefused(String list, String fault) {
    assertThat(convert(list, "--numbers=tokens").err()).contains(fault);
  }
}
