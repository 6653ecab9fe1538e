package io.github.othello4j.core;

/** One of the two players. */
public enum Side {
  /** Moves first, and is written {@code X}. */
  BLACK,
  /** Moves second, and is written {@code O}. */
  WHITE;

  /** {@return the other player} */
  public Side opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** {@return {@code Black} or {@code White}} */
  @Override
  public String toString() {
    return this == BLACK ? "Black" : "White";
  }
}
