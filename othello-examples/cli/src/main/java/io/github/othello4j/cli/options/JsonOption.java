package io.github.othello4j.cli.options;

import picocli.CommandLine.Option;

/** The mixin for {@code --json}. Print each object with {@code Json.line}. */
public final class JsonOption {
  @Option(names = "--json", description = "Print one JSON object a line.")
  private boolean enabled;

  /** Creates the option, switched off. */
  public JsonOption() {}

  /** {@return whether the user asked for JSON} */
  public boolean enabled() {
    return enabled;
  }
}
