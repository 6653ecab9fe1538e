package io.github.othello4j.cli.studies;

import io.github.othello4j.core.Game;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.eval.network.DenseTrainer;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;

/**
 * One way of training the report's network: three hidden layers, squared error, batches of 100, and
 * a tenth of the boards held out.
 *
 * @param signed whether discs are 1 and -1 for the side to move, in place of the report's digits
 */
record TrainingConfig(int games, int width, int epochs, boolean signed) {
  private static final int BATCH = 100;
  private static final double LEARNING_RATE = 0.001;
  private static final int HELD_OUT = 10;

  /** A trained network, and its accuracy on boards of three kinds. */
  record TrainedNetwork(
      TrainingConfig config,
      DenseNetwork network,
      double training,
      double heldOut,
      double unseen) {}

  TrainingConfig withAtMost(int available) {
    return new TrainingConfig(Math.min(games, available), width, epochs, signed);
  }

  String inputs() {
    return signed ? "signed" : "digits";
  }

  /** Roughly the work of training, for the progress bar. */
  long work() {
    return epochs * epochWork();
  }

  private long epochWork() {
    return (long) games * width;
  }

  /** Trains on the first of some games. {@code done} is told the work of each epoch. */
  TrainedNetwork train(
      List<Game> source, List<LabelledPosition> unseen, long seed, LongConsumer done)
      throws InterruptedException {
    List<LabelledPosition> boards = LabelledPosition.boardsOf(source.subList(0, games));
    Collections.shuffle(boards, new Random(seed));
    List<LabelledPosition> heldOut = boards.subList(0, boards.size() / HELD_OUT);
    List<LabelledPosition> training = boards.subList(heldOut.size(), boards.size());
    DenseNetwork start =
        signed
            ? DenseNetwork.random(seed, width, width, width)
            : DenseNetwork.randomOnDigits(seed, width, width, width);
    DenseTrainer trainer =
        DenseTrainer.builder(start).batchSize(BATCH).learningRate(LEARNING_RATE).seed(seed).build();
    training.forEach(board -> trainer.add(board.position(), board.label()));
    for (int epoch = 0; epoch < epochs; epoch++) {
      trainer.epoch();
      done.accept(epochWork());
    }
    DenseNetwork network = trainer.network();
    return new TrainedNetwork(
        this,
        network,
        LabelledPosition.accuracy(network, training),
        LabelledPosition.accuracy(network, heldOut),
        LabelledPosition.accuracy(network, unseen));
  }
}
