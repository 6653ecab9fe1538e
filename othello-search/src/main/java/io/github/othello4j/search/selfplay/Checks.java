package io.github.othello4j.search.selfplay;

/** Checks of arguments. */
final class Checks {
  private Checks() {}

  static int atLeastOne(String what, int value) {
    if (value < 1) {
      throw new IllegalArgumentException(what + " must be at least 1, not " + value);
    }
    return value;
  }
}
