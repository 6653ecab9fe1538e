package io.github.othello4j.usage;

import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.check.EvaluatorCheck;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Trains an {@link NTuple} on self-play, checks and calibrates it, and plays a match. */
final class Tutorial {
  private Tutorial() {}

  /** The argument is a folder for the games. */
  public static void main(String[] args) throws IOException, InterruptedException {
    System.out.println(match(train(Path.of(args[0]), 20_000), 200));
  }

  static NTuple train(Path folder, int games) throws IOException, InterruptedException {
    // @start region=tutorial-train
    SelfPlay.Builder selfPlay = SelfPlay.builder(Evaluators.load("neural")).depth(1).solveFrom(6);
    List<Path> files =
        selfPlay.gamesPerShard(games / 10).threads(2).build().writeShards(folder, 10);

    NTuple mine = new NTuple();
    for (float rate : new float[] {0.005f, 0.002f, 0.001f}) {
      for (Path file : files) {
        try (SampleReader samples = SampleReader.open(file)) {
          samples.forEach(sample -> mine.learn(sample, rate));
        }
      }
    }
    // @end
    return mine;
  }

  static MatchResult match(NTuple mine, int games) {
    // @start region=tutorial-match
    EvaluatorCheck.of(mine).assertPassed();
    Engine engine = Engine.builder().evaluator(mine).calibrate().build();

    Engine rival = Engine.builder().evaluator(Evaluators.load("heuristic")).calibrate().build();
    Limits limits = Limits.nodes(2_000);
    Match match = Match.builder().games(games).threads(2).build();
    MatchResult result = match.play(Players.of(engine, limits), Players.of(rival, limits));
    // @end
    return result;
  }
}
