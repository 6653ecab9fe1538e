package io.github.othello4j.search.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Players;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantLearningTest {
  private static final BoardShape BOARD =
      BoardShape.of(BoardShape.of(5, 5).squares() & ~Square.D1.bit()).withAnti(true);

  @TempDir Path folder;

  @Test
  void aRunLearnsItsOwnBoardAndGoalAndKeepsToThem() throws Exception {
    Learning.Builder builder = Learning.builder().depth(1).solveFrom(6).mostGames(1000);
    Learning learning = builder.startPosition(Position.initial(BOARD)).open(folder);
    for (int generation = 0; generation < 4; generation++) {
      learning.advance();
    }

    PatternNetwork champion = Learning.builder().open(folder).champion();
    assertThat(champion.board()).isEqualTo(BOARD);
    assertThat(shareOfWinsAgainstRandomMoves(champion)).isGreaterThan(0.7);
    try (SampleReader shard =
        SampleReader.open(folder.resolve("generation-001").resolve(SelfPlay.fileName(0)))) {
      assertThat(shard.read().orElseThrow().position().shape()).isEqualTo(BOARD);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.startPosition(Position.initial()).open(folder))
        .withMessageContaining("is for the board 5x5 anti without d1, not 8x8");
  }

  private static double shareOfWinsAgainstRandomMoves(PatternNetwork network) {
    Engine engine = Engine.builder().evaluator(network).build();
    Random random = new Random(1);
    int wins = 0;
    for (int i = 0; i < 600; i++) {
      Side side = Side.values()[i % 2];
      Game game = Game.from(Position.initial(BOARD));
      for (Position at = game.position(); !at.isOver(); at = game.position()) {
        game =
            game.play(
                at.sideToMove() == side
                    ? engine.search(at, Limits.depth(1)).bestMove()
                    : Players.random().choose(at, random));
      }
      wins += game.position().margin(side) > 0 ? 1 : 0;
    }
    return wins / 600.0;
  }
}
