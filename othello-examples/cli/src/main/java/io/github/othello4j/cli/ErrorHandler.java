package io.github.othello4j.cli;

import io.github.othello4j.cli.output.ErrorMessages;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Turns any failure into one line on standard error, and an exit code. */
final class ErrorHandler implements IParameterExceptionHandler, IExecutionExceptionHandler {
  /** What a shell reports for a process ended by Ctrl-C. */
  private static final int INTERRUPTED = 130;

  @Override
  public int handleParseException(ParameterException error, String[] args) {
    CommandLine command = error.getCommandLine();
    String name = command.getCommandSpec().qualifiedName();
    print(command, error.getMessage() + " (see '" + name + " --help')");
    return ExitCode.USAGE;
  }

  @Override
  public int handleExecutionException(Exception error, CommandLine command, ParseResult parsed) {
    return report(error, command);
  }

  int report(Throwable error, CommandLine command) {
    Throwable cause = ErrorMessages.unwrap(error);
    if (Boolean.getBoolean("othello.trace")) {
      error.printStackTrace(command.getErr());
    }
    if (cause instanceof InterruptedException
        || cause instanceof InterruptedIOException
        || cause instanceof CancellationException
        || cause instanceof ClosedByInterruptException) {
      print(command, "interrupted");
      return INTERRUPTED;
    }
    print(command, ErrorMessages.describe(cause));
    return ExitCode.SOFTWARE;
  }

  private static void print(CommandLine command, String message) {

    command.getErr().println("othello: " + ErrorMessages.printable(message));
  }
}
