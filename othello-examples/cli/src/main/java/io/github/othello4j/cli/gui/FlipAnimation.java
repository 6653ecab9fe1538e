package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.util.List;
import java.util.Optional;

/**
 * The animation from one position to another, as a function of time. Discs turn over in a wave that
 * spreads from the disc just placed.
 */
record FlipAnimation(Position before, Position after) {
  private static final double DROP_MILLIS = 130;
  private static final double TURN_MILLIS = 280;
  private static final double WAVE_MILLIS_PER_SQUARE = 45;

  /** By this time every disc is at rest. */
  static final double MILLIS = 7 * WAVE_MILLIS_PER_SQUARE + TURN_MILLIS;

  /** How a disc looks: the face that shows, and its size and width relative to one at rest. */
  record DiscState(Side face, double size, double width) {}

  /** {@return the look of the disc on a square, some time after the change} */
  Optional<DiscState> discState(Square square, double millis) {
    return after.discAt(square).map(side -> discState(square, side, millis));
  }

  private DiscState discState(Square square, Side side, double millis) {
    Side was = before.discAt(square).orElse(null);
    if (was == null) {
      return new DiscState(side, 1 + 0.2 * (1 - progress(millis, DROP_MILLIS)), 1);
    }
    double turned = progress(millis - WAVE_MILLIS_PER_SQUARE * distance(square), TURN_MILLIS);
    if (was == side || turned == 1) {
      return new DiscState(side, 1, 1);
    }
    double angle = Math.PI * turned;
    return new DiscState(
        turned < 0.5 ? was : side, 1 + 0.14 * Math.sin(angle), Math.abs(Math.cos(angle)));
  }

  /** Squares from the new disc; 0 after a jump through the game, when all turn together. */
  private int distance(Square square) {
    List<Square> placed =
        Square.listOf((after.mover() | after.opponent()) & ~(before.mover() | before.opponent()));
    if (placed.size() != 1) {
      return 0;
    }
    Square origin = placed.get(0);
    return Math.max(
        Math.abs(square.column() - origin.column()), Math.abs(square.row() - origin.row()));
  }

  private static double progress(double millis, double duration) {
    return Math.max(0, Math.min(1, millis / duration));
  }
}
