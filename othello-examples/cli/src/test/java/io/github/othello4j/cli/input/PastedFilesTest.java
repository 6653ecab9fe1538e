package io.github.othello4j.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Small files in the shapes that apps export and people paste, and their right answers. */
class PastedFilesTest {
  static final Path PASTED = Path.of("src", "test", "resources", "pasted");

  private static final Map<String, String> OPTIONS =
      Map.of(
          "board-and-score.txt", "--to-move=BLACK",
          "gpt-tokens.txt", "--numbers=TOKENS",
          "shift-jis.csv", "--charset=Shift_JIS");

  @TempDir Path folder;

  static Stream<Arguments> answers() throws IOException {
    return Files.readAllLines(PASTED.resolve("expected.tsv")).stream()
        .skip(1)
        .map(row -> row.split("\t", -1))
        .map(cells -> Arguments.of(cells[0], cells[5], List.of(cells[7].split(",", -1))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("answers")
  void eachFileGivesItsGamesAndSoDoesItsText(String name, String discs, List<String> games)
      throws IOException {
    String[] args = OPTIONS.containsKey(name) ? new String[] {OPTIONS.get(name)} : new String[0];
    InputOptions options = CommandLine.populateCommand(new InputOptions(), args);
    List<Game> read;
    try (GameInput input = options.open(PASTED.resolve(name), warning -> {})) {
      read = input.stream().map(GameRecord::game).toList();
    }
    assertThat(read)
        .map(Game::transcript)
        .isEqualTo(games.stream().map(text -> Game.parse(text).transcript()).toList());
    assertThat(read)
        .map(game -> game.position().count(Side.BLACK) + "-" + game.position().count(Side.WHITE))
        .containsExactly(discs.split(",", -1));
    if (games.size() == 1) {
      String text = new String(Files.readAllBytes(PASTED.resolve(name)), UTF_8);
      List<String> warnings = new ArrayList<>();
      assertThat(options.parse(text, warnings::add).game()).isEqualTo(read.get(0));
      assertThat(options.parseArgument(text).game()).isEqualTo(read.get(0));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sensei-saved.txt|Ada,Ben,Spring Cup,2025,W+20,e6f4",
        "quest.json|Ada,Ben,,,B+24,e6d6",
        "egaroucid-saved.json|Ada,Ben,,2025-03-03,W+8,c4c5",
        "move-array.json|Ada,Ben,,,W+26,e6f6",
        "names/WTH_2025.wtb|Ada,Ben,Spring Cup,2025,W+20,f5f6",
        "early-end.pgn|Ada,Ben,Spring Cup,,W+64,e6d6",
        "comment-under-header.csv|Ada,Ben,Open,2024,B+8,f5d6c3",
        "newline-first-cell.csv|Ada L,Ben,Open,2024,B+8,f5d6c3"
      })
  void namesDatesAndResultsAreKept(String name, String row) {
    CommandRun run = convert(name, "--to", "csv");
    assertThat(run.out()).contains("\n" + row);
    assertThat(run.err().lines())
        .allMatch(line -> !line.contains(name) || line.contains("fields are not read"));
  }

  @ParameterizedTest
  @CsvSource({"sjis.sgf,--skip-bad,黒番", "shift-jis.csv,--charset=Shift_JIS,田中"})
  void japaneseNamesAreKept(String name, String option, String black) throws IOException {
    Path out = folder.resolve("out.csv");
    assertThat(convert(name, option, "-o", out).err()).doesNotContain("UTF-8");
    assertThat(Files.readString(out)).contains("\n" + black + ",");
  }

  @ParameterizedTest
  @CsvSource({
    "shift-jis.csv,0,read as Windows-1252; if names look wrong",
    "shift-jis.csv,0,--charset",
    "gpt-tokens.txt,1,--numbers tokens",
    "board-and-score.txt,1,--to-move",
    "extra-columns.csv,0,'not read: \"rating\", \"notes\"'",
    "first-line-typo.txt,1,record 1 (line 1)",
    "headerless-bad-first.csv,1,record 1 (line 1)"
  })
  void whatIsAssumedOrLostIsSaid(String name, int exitCode, String message) {
    CommandRun run = convert(name, "--to", "csv");
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "first-line-typo.txt|,,,,,f5d6c3",
        "headerless-bad-first.csv|Cy,Di,Open,2024,W+2,f5f6e6"
      })
  void aDamagedFirstGameIsCounted(String name, String row) {
    CommandRun run = convert(name, "--to", "csv", "--skip-bad");
    assertThat(run.out()).endsWith("moves\n" + row + "\n");
    assertThat(run.err()).contains("1 written, 1 skipped");
  }

  @Test
  void pgnKeepsCurlyQuotesAndAnEarlyEnd() throws IOException {
    Path pgn = folder.resolve("out.pgn");
    convert("curly.csv", "-o", pgn);
    assertThat(GameRecord.parse(Files.readString(pgn)).player(Side.BLACK)).contains("[“Ada”]");
    assertThat(convert("early-end.pgn", "--to", "pgn").out()).contains("[Result \"0-64\"]");
  }

  @Test
  void reviewTakesAWrappedGameWholeAndSaysWhenThereAreMore() throws IOException {
    for (Object game :
        List.of(
            PASTED.resolve("playok-moves.txt"),
            Files.readString(PASTED.resolve("link.txt")).strip())) {
      CommandRun run = CommandRun.of("review", game, "--depth=1", "--exact=0", "--json");
      assertThat(run.json().stream().filter(line -> line.hasNonNull("number")).count())
          .isEqualTo(60);
      assertThat(run.err()).isEmpty();
    }
    Path several = PASTED.resolve("named-openings.txt");
    assertThat(CommandRun.of("review", several, "--depth=1").err())
        .contains("several games", "--game");
    assertThat(CommandRun.of("review", several, "--depth=1", "--game=1").err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "example.org/?kifu=f5d6c3d3,false",
    "f5d6c3d3 on example.org,false",
    "1.f5 1...d6,false",
    "x.org/?m=f5d6c3,false",
    "https://example.org/f5d6c3.html,false",
    "games/f5d6c3d3.txt,true",
    "club games.pgn,true",
    "games/latest,true"
  })
  void anArgumentIsAMissingFileOnlyIfItLooksLikeOne(String text, boolean file) {
    assertThat(GameArgument.namesFile(text)).isEqualTo(file);
  }

  @Test
  void analyzeReadsWhatItPrints() throws IOException {
    String printed = CommandRun.of("analyze", "f5d6c3", "--depth=3").out();
    assertThat(new InputOptions().parseArgument(printed).game().start())
        .isEqualTo(Game.parse("f5d6c3").position());
  }

  private static CommandRun convert(String name, Object... options) {
    return CommandRun.of(
        Stream.concat(Stream.of("convert", PASTED.resolve(name)), Stream.of(options)).toArray());
  }
}
