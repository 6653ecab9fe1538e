package io.github.othello4j.search.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MctsSelfPlayTest {
  private static final int PLAYOUTS = 40;
  private static final MctsOptions DEFAULTS = MctsOptions.defaults();

  @TempDir Path folder;

  private static SelfPlay.Builder builder(MctsOptions options) {
    return SelfPlay.builder(PatternNetwork.bundled()).mcts(PLAYOUTS, options).gamesPerShard(4);
  }

  private List<Sample> samples(SelfPlay.Builder builder) throws Exception {
    Path file = builder.build().writeShards(Files.createTempDirectory(folder, "run"), 1).get(0);
    List<Sample> samples = new ArrayList<>();
    try (SampleReader reader = SampleReader.open(file)) {
      reader.forEach(samples::add);
    }
    return samples;
  }

  @Test
  void labelsAreThoseOfTheSearchAtAnyTemperature() throws Exception {
    Engine engine = Engine.builder().algorithm(Algorithm.mcts()).build();
    List<Sample> samples = samples(builder(DEFAULTS.withTemperature(3)));

    assertThat(samples)
        .filteredOn(sample -> sample.position().emptyCount() <= 10)
        .isNotEmpty()
        .allMatch(sample -> sample.visitShares().isEmpty());
    assertThat(samples)
        .filteredOn(sample -> sample.position().emptyCount() > 20)
        .isNotEmpty()
        .allSatisfy(
            sample ->
                assertLabels(sample, engine.search(sample.position(), Limits.nodes(PLAYOUTS))));
  }

  private static void assertLabels(Sample sample, SearchResult result) {
    assertThat(sample.bestMove()).isEqualTo(result.bestMove());
    double[] shares = new double[64];
    result.visits().forEach((move, n) -> shares[move.square().index()] = n / (double) PLAYOUTS);
    assertThat(sample.visitShares().orElse(shares)).containsExactly(shares, within(1e-3));
    assertThat(sample.visitShares().isPresent())
        .isEqualTo(result.score().kind() == Score.Kind.ESTIMATE);
  }

  @Test
  void aTemperatureLeavesTheBestMoveMoreOften() throws Exception {
    assertThat(shareOfBestMoves(samples(builder(DEFAULTS)))).isGreaterThan(0.75);
    assertThat(shareOfBestMoves(samples(builder(DEFAULTS.withTemperature(3))))).isLessThan(0.6);
  }

  private static double shareOfBestMoves(List<Sample> samples) {
    int best = 0;
    for (int i = 1; i < samples.size(); i++) {
      Position after = samples.get(i - 1).position().play(samples.get(i - 1).bestMove());
      best += after.equals(samples.get(i).position()) ? 1 : 0;
    }
    return best / (double) samples.size();
  }

  @Test
  void noiseFollowsTheSeedAndTheLaterOfDepthAndMctsHolds() throws Exception {
    MctsOptions noisy = DEFAULTS.withRootNoise(0.3, 0.5);

    assertThat(samples(builder(noisy)))
        .isEqualTo(samples(builder(noisy)))
        .isNotEqualTo(samples(builder(DEFAULTS)));
    assertThat(samples(builder(noisy).depth(2)))
        .isEqualTo(samples(SelfPlay.builder(PatternNetwork.bundled()).gamesPerShard(4)));
  }
}
