package io.github.othello4j.usage;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.play.Level;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** A level's move, found off the thread that draws the screen. */
final class Phone {
  private Phone() {}

  static Cancellation reply(
      Position position, long seed, Executor background, Executor screen, Consumer<Move> showMove) {
    // @start region=phone
    Cancellation leaving = new Cancellation(); // cancel() it in onStop
    Limits limits = Limits.none().withCancellation(leaving);
    background.execute(
        () -> {
          Move move = Level.of(12).choose(Engine.create(), position, seed, limits);
          screen.execute(() -> showMove.accept(move));
        });
    // @end
    return leaving;
  }
}
