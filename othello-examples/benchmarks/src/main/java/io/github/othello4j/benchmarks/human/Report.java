package io.github.othello4j.benchmarks.human;

import java.io.PrintWriter;
import java.util.Locale;

/** Markdown tables, and whether every target in them was met. */
@SuppressWarnings("AnnotateFormatMethod")
final class Report {
  private final PrintWriter out;
  private boolean allMet = true;

  Report(PrintWriter out) {
    this.out = out;
  }

  void table(String... columns) {
    out.println();
    out.println("| " + String.join(" | ", columns) + " |");
    out.println("|" + "---|".repeat(columns.length));
  }

  void row(String format, Object... values) {
    out.println("| " + String.format(Locale.ROOT, format, values) + " |");
  }

  /** Notes a target, and gives the mark for a figure that misses it. */
  String mark(boolean met) {
    allMet &= met;
    return met ? "" : " (missed)";
  }

  boolean allMet() {
    return allMet;
  }
}
