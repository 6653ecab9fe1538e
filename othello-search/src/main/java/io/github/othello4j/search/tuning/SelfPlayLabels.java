package io.github.othello4j.search.tuning;

import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.search.internal.evaluation.ReferenceEvaluator;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Labelled positions from games of the library's best evaluator for the board. */
final class SelfPlayLabels {
  private static final int GAMES_PER_SHARD = 50;
  private static final int DEPTH = 4;

  private SelfPlayLabels() {}

  static List<Sample> play(Tuner.Settings settings) throws IOException, InterruptedException {
    int games = settings.games();
    SelfPlay.Builder selfPlay =
        SelfPlay.builder(ReferenceEvaluator.of(settings.start().shape()))
            .startPosition(settings.start())
            .depth(DEPTH)
            .seed(settings.seed());
    SelfPlay whole = selfPlay.gamesPerShard(GAMES_PER_SHARD).build();
    SelfPlay last = selfPlay.gamesPerShard((games - 1) % GAMES_PER_SHARD + 1).build();
    byte[][] shards = new byte[(games - 1) / GAMES_PER_SHARD + 1][];
    int[] done = {0};
    ParallelJobs.run(
        "tuning",
        settings.threads(),
        shards.length,
        (number, stop) -> {
          shards[number] = shard(number == shards.length - 1 ? last : whole, number);
          synchronized (done) {
            done[0] = Math.min(games, done[0] + GAMES_PER_SHARD);
            settings.listener().progress("Labelling", done[0], games);
          }
        });
    List<Sample> samples = new ArrayList<>();
    for (byte[] shard : shards) {
      try (SampleReader reader = SampleReader.open(new ByteArrayInputStream(shard), "a shard")) {
        reader.forEach(samples::add);
      }
    }
    return samples;
  }

  private static byte[] shard(SelfPlay selfPlay, int number) throws InterruptedException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      selfPlay.writeShard(number, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
