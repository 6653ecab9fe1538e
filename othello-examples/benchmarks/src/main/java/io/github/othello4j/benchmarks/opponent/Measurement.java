package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.cli.support.BaseCommand;
import io.github.othello4j.cli.support.DurationConverter;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A program that prints a Markdown table, and exits with 1 if it missed its target. */
abstract class Measurement extends BaseCommand {
  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  final int execute(String... args) {
    return new CommandLine(this)
        .registerConverter(Duration.class, new DurationConverter())
        .execute(args);
  }

  final void printHeader(String... columns) {
    out().println("| " + String.join(" | ", columns) + " |");
    out().println("|" + "---|".repeat(columns.length));
  }
}
