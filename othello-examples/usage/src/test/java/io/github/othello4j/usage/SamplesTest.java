package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplesTest {
  @Test
  void onlyTheEndgamesAreCopied(@TempDir Path folder) throws Exception {
    SelfPlay selfPlay = SelfPlay.builder(Evaluators.load("heuristic")).gamesPerShard(1).build();
    Path endgames = folder.resolve("endgames.samples");

    Samples.keepEndgames(selfPlay.writeShards(folder, 1).get(0), endgames);

    try (SampleReader reader = SampleReader.open(endgames)) {
      assertThat(reader.iterator()).toIterable().hasSizeBetween(15, 20);
    }
  }
}
