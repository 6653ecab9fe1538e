package io.github.othello4j.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationConverterTest {
  @ParameterizedTest
  @CsvSource({"200ms,PT0.2S", "1.5s,PT1.5S", ".5,PT0.5S", "5M,PT5M", "2h,PT2H", "0,PT0S"})
  void readsANumberAndAUnit(String text, Duration time) {
    assertThat(DurationConverter.parse(text)).isEqualTo(time);
  }

  @Test
  void aHugeTimeDoesNotOverflow() {
    assertThat(DurationConverter.parse("9".repeat(30) + "h").toNanos()).isEqualTo(Long.MAX_VALUE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-1s", "1,5s", "3 days"})
  void refusesAnythingElse(String text) {
    assertThatThrownBy(() -> DurationConverter.parse(text)).hasMessageContaining("is not a time");
  }
}
