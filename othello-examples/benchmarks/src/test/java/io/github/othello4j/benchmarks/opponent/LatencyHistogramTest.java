package io.github.othello4j.benchmarks.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LatencyHistogramTest {
  @Test
  void percentilesAreAtMostOnePercentTooHigh() {
    LatencyHistogram latencies = new LatencyHistogram();
    for (int millis = 1; millis <= 200; millis++) {
      latencies.add(millis * 1_000_000L);
    }

    assertThat(latencies.count()).isEqualTo(200);
    assertThat(latencies.millis(0.5)).isBetween(100.0, 101.0);
    assertThat(latencies.millis(0.99)).isBetween(198.0, 199.98);
    assertThat(latencies.millis(1)).isBetween(200.0, 202.0);
  }
}
