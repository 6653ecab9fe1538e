package io.github.othello4j.benchmarks;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.DurationConverter;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A program that prints a Markdown table, and exits with 1 if it has a target and missed it. */
public abstract class Measurement extends BaseCommand {
  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  /** For subclasses. */
  protected Measurement() {}

  /**
   * {@return the exit code of a run}
   *
   * @param args the command line
   */
  protected final int execute(String... args) {
    return new CommandLine(this)
        .registerConverter(Duration.class, new DurationConverter())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .execute(args);
  }

  /**
   * Begins a table.
   *
   * @param columns their titles
   */
  protected final void printHeader(String... columns) {
    out().println("| " + String.join(" | ", columns) + " |");
    out().println("|" + "---|".repeat(columns.length));
  }
}
