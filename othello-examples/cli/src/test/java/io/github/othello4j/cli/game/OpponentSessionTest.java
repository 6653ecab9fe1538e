package io.github.othello4j.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.match.Turn;
import io.github.othello4j.search.play.Level;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class OpponentSessionTest {
  private final Queue<Runnable> queued = new ArrayDeque<>();
  private final AtomicInteger calls = new AtomicInteger();

  @Test
  void aLevelThinksAfterItsMoveUntilAnotherTakesOverOrTheGameCloses() {
    OpponentSession opponentSession = new OpponentSession(queued::add);
    move(opponentSession);
    move(opponentSession);
    int before = calls.get();

    queued.remove().run();
    assertThat(calls).hasValue(before);

    queued.remove().run();
    assertThat(Thread.interrupted()).isTrue();

    move(opponentSession);
    opponentSession.close();
    before = calls.get();
    queued.remove().run();
    assertThat(calls).hasValue(before);
  }

  @Test
  void aPlayerThatPondersInAMatchDoesSoHereToo() {
    try (OpponentSession session = new OpponentSession(queued::add)) {
      Player player = Players.pondering(Engine.create(), Limits.depth(1), queued::add);
      session.offeredTo(player).choose(Turn.of(Game.initial(), new Random(1)));
    }

    assertThat(queued).hasSize(1);
  }

  /** The evaluator ends a search at its thousandth call. */
  private void move(OpponentSession opponentSession) {
    Evaluator counting =
        position -> {
          if (calls.incrementAndGet() == 1000) {
            Thread.currentThread().interrupt();
          }
          return 0;
        };
    opponentSession
        .pondering(Level.of(1), Engine.builder().evaluator(counting).build())
        .choose(Position.initial(), new Random(1));
  }
}
