package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Openings;
import java.io.IOException;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the studies share: their options, their tables and their matches. */
abstract class Study extends BaseCommand {
  @Option(names = "--full", description = "Run the long version.")
  boolean full;

  @Option(names = "--seed", paramLabel = "N", description = "Decides all chance (default: 1).")
  long seed = 1;

  @Option(names = "--threads", paramLabel = "N", description = "By default, one for each core.")
  int threads = allCores();

  @Mixin private JsonOption json = new JsonOption();

  abstract void run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    if (threads < 1 || threads > 256) {
      throw usageError("--threads must be 1 to 256, not " + threads);
    }
    run();
    return 0;
  }

  /** Prints a paragraph for people; nothing under {@code --json}. */
  final void say(String text) {
    if (!json.enabled()) {
      text.lines().forEach(out()::println);
      out().println();
    }
  }

  /** A table of results, with a progress bar of so many steps while it is filled. */
  final ResultTable table(String name, int steps, String... headings) {
    return new ResultTable(
        name, headings, json.enabled(), out(), Progress.start(name, steps, err()));
  }

  /** The seed for one purpose, unrelated to that of any other. */
  final long seedFor(String purpose) {
    return new SplittableRandom(31 * seed + ((long) purpose.hashCode() << 32)).nextLong();
  }

  /** A match from the ordinary start, in which the players take Black in turn. */
  final Match.Builder match(int games, String purpose) {
    return Match.builder()
        .games(games)
        .openings(Openings.initial())
        .seed(seedFor(purpose))
        .threads(threads);
  }

  /** The value of an option if it was given, else that of the short or the long version. */
  final int size(String option, @Nullable Integer given, int usual, int whenFull) {
    if (given != null && given < 1) {
      throw usageError(option + " must be at least 1, not " + given);
    }
    return given != null ? given : full ? whenFull : usual;
  }

  /** As {@link #size}, for a number of games. */
  final int games(String option, @Nullable Integer given, int usual, int whenFull) {
    if (given != null && given % 2 != 0) {
      throw usageError(option + " must be even, so that colours are shared, not " + given);
    }
    return size(option, given, usual, whenFull);
  }
}
