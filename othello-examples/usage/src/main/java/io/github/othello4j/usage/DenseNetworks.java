package io.github.othello4j.usage;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.eval.network.DenseTrainer;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.evolution.Evolution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Trains a dense network in both ways, and plays with it. */
final class DenseNetworks {
  private DenseNetworks() {}

  static Engine fit(List<Game> finishedGames, long seed, Path file)
      throws IOException, InterruptedException {
    // @start region=dense-fit
    DenseTrainer trainer = DenseTrainer.builder(DenseNetwork.random(seed, 32, 32)).build();
    for (Game game : finishedGames) {
      for (Position position : game.positions()) {
        trainer.add(position, Integer.signum(game.position().margin(position.sideToMove())));
      }
    }
    for (int epoch = 0; epoch < 5; epoch++) {
      trainer.epoch(); // returns the root-mean-square error
    }
    trainer.network().save(file);
    Engine engine = Engine.builder().evaluator(Evaluators.load(file)).build();
    // @end
    return engine;
  }

  static DenseNetwork evolve(int generations) throws InterruptedException {
    // @start region=dense-evolve
    Evolution evolution = Evolution.builder().hiddenLayers(8).seed(1).threads(2).build();
    while (evolution.generations() < generations) {
      evolution.advance();
    }
    DenseNetwork champion = evolution.champion();
    // @end
    return champion;
  }
}
