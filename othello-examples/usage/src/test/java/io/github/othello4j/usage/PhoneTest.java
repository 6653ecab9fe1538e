package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class PhoneTest {
  @Test
  void aCancelledReplyStillReachesTheScreenAsALegalMove() {
    Queue<Runnable> background = new ArrayDeque<>();
    Queue<Runnable> screen = new ArrayDeque<>();
    List<Move> shown = new ArrayList<>();

    Phone.reply(Position.initial(), 1, background::add, screen::add, shown::add).cancel();
    background.remove().run();
    assertThat(shown).isEmpty();
    screen.remove().run();

    assertThat(shown).hasSize(1).isSubsetOf(Position.initial().legalMoves());
  }
}
