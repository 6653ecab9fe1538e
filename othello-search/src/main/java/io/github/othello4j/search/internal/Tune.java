package io.github.othello4j.search.internal;

public final class Tune {
  private Tune() {}

  public static int of(String name, int value) {
    return Integer.getInteger(name, value);
  }
}
