package io.github.othello4j.cli.input;

import picocli.CommandLine.Option;

/** The mixin for commands that read whole collections, and may go on past a bad record. */
public final class SkipBadOption {
  @Option(names = "--skip-bad", description = "Report and count bad games, and go on without them.")
  private boolean given;

  private long skipped;

  /** Creates the option, not given. */
  public SkipBadOption() {}

  /** {@return whether the user gave it} */
  public boolean isGiven() {
    return given;
  }

  /** {@return how many records have been skipped} */
  public long skipped() {
    return skipped;
  }

  /**
   * Reports a bad record on standard error, and counts it.
   *
   * @param fault where it is and what is wrong
   * @throws IllegalArgumentException if the option was not given
   */
  public void skip(String fault) {
    if (!given) {
      throw new IllegalArgumentException(fault + " (--skip-bad goes on without it)");
    }
    skipped++;
    InputOptions.PRINT.accept("skipped " + fault);
  }
}
