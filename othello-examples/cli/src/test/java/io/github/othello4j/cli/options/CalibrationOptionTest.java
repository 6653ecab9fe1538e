package io.github.othello4j.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrationOptionTest {
  private static final String NOTICE = "Calibrating heuristic";

  private static CommandRun analyze(Object... options) {
    Stream<Object> command = Stream.of("analyze", "f5d6c3", "--json", "--evaluator", "heuristic");
    return CommandRun.of(Stream.concat(command, Stream.of(options)).toArray());
  }

  @Test
  void nodesCalibrateUnlessToldNotToAndADepthDoesNot() {
    CommandRun calibrated = analyze("--nodes", 5000);
    CommandRun plain = analyze("--nodes", 5000, "--no-calibrate");

    assertThat(calibrated.err()).contains(NOTICE, "--no-calibrate");
    assertThat(plain.err()).isEmpty();
    assertThat(scores(calibrated)).isNotEmpty().isNotEqualTo(scores(plain));
    assertThat(analyze("--depth", 3).err()).isEmpty();
  }

  private static List<String> scores(CommandRun run) {
    return Stream.of(run.out().split(",", -1)).filter(field -> field.contains("score")).toList();
  }

  @Test
  void aPlayerOfAMatchCanOverrideTheOption() {
    CommandRun run =
        CommandRun.of(
            "match",
            "heuristic,calibrate=on",
            "mobility",
            "--nodes=50",
            "--games=2",
            "--no-calibrate");

    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).contains(NOTICE).doesNotContain("Calibrating mobility");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nodes=0", "time=soon", "vary=-1", "ponder=on,session=off"})
  void aPlayersBadOptionIsRefusedBeforeItIsCalibrated(String option) {
    CommandRun run = CommandRun.of("match", "heuristic,calibrate=on," + option, "random");

    assertThat(run.exitCode()).isNotZero();
    assertThat(run.err()).contains(option).doesNotContain(NOTICE);
  }

  @Test
  void anEvaluatorThatPlaysToLoseIsAnErrorOnlyIfCalibrationWasAskedFor() {
    Evaluator loser = position -> -Long.bitCount(position.legalSquares());
    CalibrationOption option = new CalibrationOption();

    assertThat(option.forLevels(loser)).isSameAs(loser);
    assertThatThrownBy(() -> option.apply(Engine.builder(), loser, true, false))
        .hasMessageContaining("sign flipped");
  }

  @Test
  void aNetworkThatCarriesACalibrationIsNotMeasuredAgain() {
    assertThat(CommandRun.of("analyze", "f5", "--evaluator", "neural", "--nodes", 100).err())
        .isEmpty();
  }
}
