package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.Faults;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class NBoardPositionTest {
  private static List<String> output(String input, String option) {
    return CommandRun.withInput(input, "nboard", "--depth=2", option).out().lines().toList();
  }

  @Test
  void aClockMayHaveAFraction() throws IOException {
    assertThat(output(Faults.text("clock-fraction.nboard"), "--threads=1"))
        .noneMatch(line -> line.contains("Error"))
        .anyMatch(line -> line.matches("=== (B4|F4|F5|A6|F6)/.*"));
  }
}
