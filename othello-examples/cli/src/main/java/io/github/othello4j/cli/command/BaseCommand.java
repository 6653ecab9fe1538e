package io.github.othello4j.cli.command;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * What subcommands share: their streams and the layout of their help, whose {@code footer} holds
 * examples. {@link #call()} returns the exit code, or throws with a message for the user.
 */
@Command(footerHeading = "%nExamples:%n", sortOptions = false, abbreviateSynopsis = true)
public abstract class BaseCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Spec
  private CommandSpec spec;

  /** For subclasses. */
  protected BaseCommand() {}

  /** {@return one for each core, up to the most that the library takes} */
  public static int allCores() {
    return Math.min(256, Runtime.getRuntime().availableProcessors());
  }

  /** {@return standard output, which flushes at each line} */
  protected final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** {@return standard error, which flushes at each line} */
  protected final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /**
   * Prints a line on standard output, the same in every locale.
   *
   * @param format as for {@link String#format}, without the line end
   * @param values what the format refers to
   */
  @SuppressWarnings("AnnotateFormatMethod")
  protected final void printLine(String format, Object... values) {
    out().println(String.format(Locale.ROOT, format, values));
  }

  /**
   * {@return an error to throw when options are wrong, which exits with 2 and points to the help}
   *
   * @param message what is wrong
   */
  protected final ParameterException usageError(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
