package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DenseTrainerTest {
  @Test
  void learnsWhatNoLinearNetworkCanOnUnseenPositions() throws InterruptedException {
    List<Position> unseen = positions(2, 20);
    double linear = error(train(DenseNetwork.random(1), 20), unseen);
    double deep = error(train(DenseNetwork.random(1, 16, 8), 20), unseen);
    assertThat(deep).isLessThan(0.05).isLessThan(linear / 5);
  }

  @Test
  void theSameSeedGivesTheSameNetworkAndTheStartIsUnchanged() throws InterruptedException {
    DenseNetwork start = DenseNetwork.random(1, 4);
    assertThat(train(start, 1)).isEqualTo(train(start, 1)).isNotEqualTo(start);
  }

  @Test
  void anEpochReportsTheErrorInTheTargetsUnits() throws InterruptedException {
    DenseNetwork start = DenseNetwork.random(1, 4);
    DenseTrainer trainer = DenseTrainer.builder(start).build();
    trainer.add(Position.initial(), start.evaluate(Position.initial()) + 3);
    assertThat(trainer.epoch()).isBetween(2.999, 3.001);
  }

  @Test
  void anInterruptStopsTrainingBeforeItStarts() {
    DenseNetwork start = DenseNetwork.random(1, 4);
    DenseTrainer trainer = DenseTrainer.builder(start).build();
    trainer.add(Position.initial(), 1);
    Thread.currentThread().interrupt();
    assertThatThrownBy(trainer::epoch).isInstanceOf(InterruptedException.class);
    assertThat(trainer.network()).isEqualTo(start);
  }

  @Test
  void badSamplesAndSettingsAreRefused() {
    DenseTrainer.Builder builder = DenseTrainer.builder(DenseNetwork.random(1, 4));
    DenseTrainer trainer = builder.build();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> trainer.add(Position.initial(), Double.NaN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> trainer.add(Position.initial(BoardShape.of(4, 4)), 1));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.batchSize(0));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.learningRate(0));
    assertThatIllegalStateException().isThrownBy(trainer::epoch);
  }

  /** The size of the lead, whoever has it. */
  private static double target(Position position) {
    return Math.abs(position.moverCount() - position.opponentCount()) / 8.0;
  }

  private static DenseNetwork train(DenseNetwork start, int epochs) throws InterruptedException {
    DenseTrainer trainer =
        DenseTrainer.builder(start).batchSize(50).learningRate(0.003).seed(1).build();
    positions(1, 150).forEach(position -> trainer.add(position, target(position)));
    for (int epoch = 0; epoch < epochs; epoch++) {
      trainer.epoch();
    }
    return trainer.network();
  }

  private static double error(DenseNetwork network, List<Position> positions) {
    return positions.stream()
        .mapToDouble(position -> Math.pow(network.evaluate(position) - target(position), 2))
        .average()
        .orElseThrow();
  }

  private static List<Position> positions(long seed, int games) {
    Random random = new Random(seed);
    List<Position> positions = new ArrayList<>();
    for (int game = 0; game < games; game++) {
      for (Position position = Position.initial(); !position.isOver(); ) {
        positions.add(position);
        List<Move> moves = position.legalMoves();
        position = position.play(moves.get(random.nextInt(moves.size())));
      }
    }
    return positions;
  }
}
