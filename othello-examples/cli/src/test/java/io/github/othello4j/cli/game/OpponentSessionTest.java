package io.github.othello4j.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.options.CalibrationOption;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.player.OpenPlayer;
import io.github.othello4j.cli.player.PlayerSpec;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Turn;
import io.github.othello4j.search.play.Level;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    while (!queued.isEmpty()) { // On a busy machine it takes several slices.
      queued.remove().run();
    }
    assertThat(Thread.interrupted()).isTrue();

    move(opponentSession);
    opponentSession.close();
    before = calls.get();
    queued.remove().run();
    assertThat(calls).hasValue(before);
  }

  @ParameterizedTest
  @CsvSource({"ponder=on, 1", "session=on, 0"})
  void anEnginePondersOnTheGamesExecutorIfItAsksTo(String spec, int tasks) {
    try (OpponentSession session = new OpponentSession(queued::add);
        OpenPlayer open =
            PlayerSpec.parse(spec)
                .open(new EvaluatorPath(), new CalibrationOption(), session::searching)) {
      open.player().choose(Turn.of(Game.initial(), new Random(1)));
    }

    assertThat(queued).hasSize(tasks);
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
