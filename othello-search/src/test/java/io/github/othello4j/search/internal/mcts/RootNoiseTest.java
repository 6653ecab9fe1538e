package io.github.othello4j.search.internal.mcts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.othello4j.core.internal.SplitMix;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RootNoiseTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.001, 0.3, 1, 1000})
  void sharesHaveTheMeanAndVarianceOfTheDirichletDistribution(double alpha) {
    SplitMix random = new SplitMix(1);
    double[] first =
        DoubleStream.generate(() -> RootNoise.dirichlet(alpha, 4, random)[0])
            .limit(20_000)
            .toArray();

    assertThat(DoubleStream.of(first).average().orElseThrow()).isCloseTo(0.25, withinPercentage(4));
    assertThat(DoubleStream.of(first).map(x -> (x - 0.25) * (x - 0.25)).average().orElseThrow())
        .isCloseTo(0.25 * 0.75 / (4 * alpha + 1), withinPercentage(4));
  }
}
