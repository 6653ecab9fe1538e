package io.github.othello4j.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
  private static final String PGN = "[Black \"Ada\"]\n[Result \"20-44\"]\n1. F5 D6 2. C3\n";
  private static final String START = "0".repeat(27) + "1200000021" + "0".repeat(27);

  @TempDir Path folder;

  @Test
  void transcriptsComeInLowerCaseWithoutPassesAndLossesAreNamed() {
    CommandRun run =
        CommandRun.withInput(
            PGN + "[Black \"Ben\"]\nD3 C3 B3 B2 F5 D6 D7 A3 A1 C1 -- E3", "convert", "-");
    assertThat(run)
        .isEqualTo(
            new CommandRun(
                0,
                "f5d6c3\nd3c3b3b2f5d6d7a3a1c1e3\n",
                "othello: transcript leaves out players, result, margin\n"));
  }

  @Test
  void severalFormatsJoinInTheOneThatTheOutputsNameGives() throws IOException {
    Path first = Files.writeString(folder.resolve("misnamed.sgf"), PGN);
    Path second = Files.writeString(folder.resolve("all.csv"), "d3");
    assertThat(CommandRun.of("convert", first, second, "-o", second).err())
        .endsWith("othello: 2 written\n");
    assertThat(second)
        .hasContent("black,white,event,date,result,moves\nAda,,,,W+24,f5d6c3\n,,,,,d3\n");
  }

  @Test
  void aDamagedRecordStopsItAndLeavesTheOldOutput() throws IOException {
    Path games = Files.writeString(folder.resolve("games.txt"), "f5\nf5a1\nd3\n");
    Path output = Files.writeString(folder.resolve("out.ggf"), "old");
    CommandRun run = CommandRun.of("convert", games, "-o", output);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains("games.txt, record 2", "move 2", "--skip-bad");
    assertThat(output).hasContent("old");
  }

  @Test
  void skipBadCountsWhatCannotBeReadOrWritten() {
    String small = Position.initial(BoardShape.of(4, 4)) + ";b1";
    CommandRun run =
        CommandRun.withInput(
            "f5\nf5a1\n" + small + "\nd3\n", "convert", "-", "--to", "TRIPLES", "--skip-bad");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).isEqualTo("1 5 4\n1 3 2\n");
    assertThat(run.err())
        .contains("record 2", "record 3: triples cannot hold")
        .endsWith("2 written, 2 skipped\n");
  }

  @Test
  void skippingEverythingFailsAndReplacesNothing() throws IOException {
    Path output = Files.writeString(folder.resolve("out.ggf"), "old");
    assertThat(CommandRun.withInput("f5a1", "convert", "-", "-o", output, "--skip-bad").exitCode())
        .isEqualTo(1);
    assertThat(output).hasContent("old");
  }

  @Test
  void findingNoGameAfterAWarningFailsAndReplacesNothing() throws IOException {
    Path output = Files.writeString(folder.resolve("keep.txt"), "old");
    CommandRun run = CommandRun.withInput("#othello f5d6c3", "convert", "-", "-o", output);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(output).hasContent("old");
  }

  @Test
  void digitsNeedTheSideToMove() {
    assertThat(CommandRun.withInput(START, "convert", "-").err()).contains("--to-move");
    assertThat(
            CommandRun.withInput(START, "convert", "-", "--to-move", "black", "--to", "obf").out())
        .isEqualTo(Position.initial() + ";\n");
  }

  @Test
  void everyPositionIsLabelledWithTheGamesResult() {
    CommandRun run =
        CommandRun.withInput(PGN, "convert", "-", "--to", "digits", "--every-position");
    assertThat(run.out().lines())
        .hasSize(4)
        .startsWith(START + " +1")
        .allMatch(line -> line.endsWith(" +1"));
  }

  @Test
  void formatsThatAreNotWrittenAreUsageErrors() {
    for (CommandRun run :
        List.of(
            CommandRun.of("convert", "x", "--to", "sgf"),
            CommandRun.of("convert", "x", "-o", folder.resolve("y.doc")))) {
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.err()).contains("transcript, csv, ggf");
    }
    assertThat(CommandRun.of("convert", folder.resolve("absent")).err())
        .contains("absent: no such file");
  }

  @Test
  void aFileConvertedOntoItselfIsKeptAsABackup() throws IOException {
    String table = "black,rating,moves\nAda,1800,f5\n";
    Path file = Files.writeString(folder.resolve("own.csv"), table);
    Files.writeString(folder.resolve("own.csv.bak"), "older");
    assertThat(CommandRun.of("convert", file, "-o", file).err()).contains("rating", "own.csv.bak2");
    assertThat(folder.resolve("own.csv.bak2")).hasContent(table);
    assertThat(file).content().endsWith("Ada,,,,,f5\n");
    assertThat(CommandRun.of("convert", file, "-o", file).err()).doesNotContain(".bak");
  }

  @Test
  void aReadOnlyFileIsNotReplaced() throws IOException {
    Path file = Files.writeString(folder.resolve("kept.txt"), "d3");
    assertThat(file.toFile().setReadOnly()).isTrue();
    assertThat(CommandRun.withInput("f5", "convert", "-", "-o", file).err())
        .contains("permission denied");
    assertThat(file).hasContent("d3");
  }
}
