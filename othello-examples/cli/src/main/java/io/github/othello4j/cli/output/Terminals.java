package io.github.othello4j.cli.output;

import java.io.Console;

/** Tells a terminal from a pipe. */
public final class Terminals {
  private Terminals() {}

  /** {@return whether standard input and output are both a terminal} */
  public static boolean isAttached() {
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
