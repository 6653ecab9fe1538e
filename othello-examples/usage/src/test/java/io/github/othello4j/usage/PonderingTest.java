package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PonderingTest {
  @Test
  @Timeout(60)
  void theSessionBeatsThePlayerOfTheFirstLegalMove() {
    Executor threads = task -> new Thread(task).start();

    Position end =
        Pondering.play(Engine.create(), Limits.depth(4), p -> p.legalMoves().get(0), threads);

    assertThat(end.margin(Side.BLACK)).isPositive();
  }
}
