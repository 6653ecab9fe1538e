package io.github.othello4j.usage;

import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.eval.network.PatternTrainer;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Trains the bundled network further on its own games. */
final class Training {
  private Training() {}

  static Engine train(Path folder, int games) throws IOException, InterruptedException {
    // @start region=train
    PatternNetwork start = PatternNetwork.bundled();
    SelfPlay selfPlay = SelfPlay.builder(start).gamesPerShard(games).seed(1).threads(2).build();
    List<Path> shards = selfPlay.writeShards(folder, 4);

    PatternNetwork mine = PatternTrainer.builder().learningRate(0.05).build().fit(start, shards);
    mine.save(folder.resolve("mine.net"));
    Engine engine = Engine.builder().evaluator(mine).build();
    // @end
    return engine;
  }
}
