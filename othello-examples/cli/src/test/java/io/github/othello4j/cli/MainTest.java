package io.github.othello4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MainTest {
  static List<String> commands() {
    return Pattern.compile("(?m)^  ([a-z-]+)  +\\S")
        .matcher(CommandRun.of().out().replaceFirst("(?s).*Commands:", ""))
        .results()
        .map(row -> row.group(1))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasHelpWithExamples(String command) {
    CommandRun run = CommandRun.of(command, "--help");
    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).containsSubsequence("Examples:", "othello " + command);
  }

  @Test
  void theVersionComesFromTheBuild() {
    assertThat(CommandRun.of("--version").out()).containsPattern("^othello \\d+\\.\\d+\\.\\d+");
  }

  @Test
  void anUnknownCommandIsOneLineOfWrongUsage() {
    CommandRun run = CommandRun.of("dance");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains("dance", "othello --help");
  }
}
