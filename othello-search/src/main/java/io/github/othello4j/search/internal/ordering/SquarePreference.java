package io.github.othello4j.search.internal.ordering;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;

/** The squares that are usually good to play on, and those that are usually bad. */
public record SquarePreference(long good, long bad) {
  /** Corners are good and the squares beside them bad, and in anti-Othello the reverse. */
  public static SquarePreference of(BoardShape shape) {
    long corners = shape.corners();
    long beside = Bitboards.adjacent(corners) & ~corners;
    return shape.isAnti()
        ? new SquarePreference(beside, corners)
        : new SquarePreference(corners, beside);
  }
}
