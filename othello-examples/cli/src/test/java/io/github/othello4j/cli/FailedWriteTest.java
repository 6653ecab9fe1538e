package io.github.othello4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.core.format.GameReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class FailedWriteTest {
  @ParameterizedTest
  @CsvSource({
    "--help,''",
    "--version,''",
    "perft 1,''",
    "analyze --depth 1 --json,''",
    "match random worst --games 2000000000 --each-game,''",
    "study small-boards --size 3x3,''",
    "convert -,f5d6",
    "play --opponent random,quit",
    "gtp,name",
    "nboard,nboard 2"
  })
  void aFullStandardOutputEndsAnyCommandWithAnError(String command, String input) {
    CommandRun run = CommandRun.withOutputLimit(0, input, (Object[]) command.split(" ", -1));

    assertThat(run.err()).isEqualTo("othello: standard output is closed or full\n");
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void aGameThatDoesNotFitIsRemovedAndTheFileNamed(@TempDir Path folder) throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "no shell to set a file size limit");
    Path log = folder.resolve("games.txt");
    Process process =
        new ProcessBuilder(
                "/bin/sh",
                "-c",
                "ulimit -f 1; exec \"$0\" -XX:-UsePerfData -XX:TieredStopAtLevel=1 -cp \"$1\" \"$2\""
                    + " match random worst --openings start --record \"$3\"",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                System.getProperty("java.class.path"),
                Main.class.getName(),
                log.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());

    assertThat(process.waitFor()).as(output).isEqualTo(1);
    assertThat(output).contains("othello: " + log + ": ");
    assertThat(GameReader.readAll(log))
        .isNotEmpty()
        .allMatch(record -> record.game().position().isOver());
  }
}
