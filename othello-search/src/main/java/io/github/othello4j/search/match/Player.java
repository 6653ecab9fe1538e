package io.github.othello4j.search.match;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.core.internal.Messages;
import java.util.random.RandomGenerator;

/**
 * Chooses moves. {@link Players} has ready ones, and a lambda is enough:
 *
 * <pre>{@code
 * Player hasty = (position, random) -> position.legalMoves().get(0);
 * }</pre>
 *
 * <p>A match on several threads calls a player from all of them at once. Each game stays on one
 * thread, and a thread plays one game at a time.
 */
@FunctionalInterface
@BeyondAndroid
public interface Player {
  /**
   * {@return a legal move} A match plays forced passes itself, without asking.
   *
   * @param position any that is not over
   * @param random the only source of chance to use, so that games can be repeated
   */
  Move choose(Position position, RandomGenerator random);

  /**
   * {@return a legal move} This is what a match calls. Override it to see the clock, the moves so
   * far or a cancellation.
   *
   * @param turn what there is to know
   */
  default Move choose(Turn turn) {
    return choose(turn.position(), turn.random());
  }

  /**
   * Gets ready for a game on the calling thread. A match does not count this as thinking time.
   *
   * @param opening where the game begins, whichever side is to move there, and the full clock
   */
  default void prepare(Turn opening) {}

  /** {@return the name that results and error messages give this player} */
  default String name() {
    return Messages.className(this);
  }
}
