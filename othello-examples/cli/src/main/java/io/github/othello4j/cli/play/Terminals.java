package io.github.othello4j.cli.play;

import java.io.Console;

/** Tells a terminal from a pipe. */
final class Terminals {
  private Terminals() {}

  /** {@return whether standard input and output are both a terminal} */
  static boolean isAttached() {
    Console console = System.console();
    if (console == null) {
      return false;
    }
    try {
      // Java 22 to 24 have a console even for a pipe, and this method to tell.
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
