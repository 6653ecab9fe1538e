package io.github.othello4j.search.match;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.search.book.OpeningBook;
import java.util.random.RandomGenerator;

/** Plays from a book, and leaves other positions to another player. */
@BeyondAndroid
record BookPlayer(Player player, OpeningBook book, double allowedLoss) implements Player {
  @Override
  public Move choose(Position position, RandomGenerator random) {
    return book.chooseVaried(position, allowedLoss, random.nextLong())
        .orElseGet(() -> player.choose(position, random));
  }

  @Override
  public Move choose(Turn turn) {
    return book.chooseVaried(turn.position(), allowedLoss, turn.random().nextLong())
        .orElseGet(() -> player.choose(turn));
  }

  @Override
  public void prepare(Turn opening) {
    player.prepare(opening);
  }

  @Override
  public String name() {
    return player.name() + " with a book";
  }
}
