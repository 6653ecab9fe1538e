package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.Faults;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

  static List<String> badGames() {
    return List.of(
        "", "(;GM[Othello]BO[8 *];)", "(;GM[Othello]TY[10];)", "(;" + " ".repeat(70_000) + ";)");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("badGames")
  void afterAFailedSetGameNothingIsAnsweredUntilTheNext(String ggf) {
    String failed = "set game " + ggf + "\ngo\nmove F5\ngo\nhint 1\nanalyze\n";
    String good = "set game " + GameFormat.GGF.format(GameRecord.parse("f5")) + "\ngo\n";

    assertThat(output(failed, "--threads=1"))
        .filteredOn(line -> !line.isEmpty())
        .hasSize(6)
        .allMatch(line -> line.startsWith("status Error"));
    assertThat(output(failed + good, "--threads=1"))
        .anyMatch(line -> line.matches("=== (D6|F4|F6)/.*"));
  }

  @Test
  void aHintedMoveComesFromTheBookOrTheSearchButNotBoth() throws IOException {
    assertThat(output(Faults.text("book-hints.nboard"), "--book=bundled"))
        .anyMatch(line -> line.startsWith("book "))
        .noneMatch(line -> line.startsWith("search "));

    List<String> mixed = output("move F5\nhint 3\n", "--book=" + Faults.file("mixed-levels.egbk3"));
    assertThat(hinted("book", mixed))
        .hasSize(2)
        .doesNotContainAnyElementsOf(hinted("search", mixed));
    assertThat(hinted("search", mixed)).hasSize(1);
  }

  private static List<String> hinted(String kind, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(kind + " "))
        .map(line -> line.substring(kind.length() + 1, kind.length() + 3))
        .distinct()
        .toList();
  }
}
