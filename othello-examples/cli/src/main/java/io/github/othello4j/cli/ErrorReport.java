package io.github.othello4j.cli;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Turns any failure into one line on standard error, and an exit code. */
final class ErrorReport implements IParameterExceptionHandler, IExecutionExceptionHandler {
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
    Throwable cause = unwrap(error);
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
    print(command, describe(cause));
    return ExitCode.SOFTWARE;
  }

  private static Throwable unwrap(Throwable error) {
    Throwable cause = error.getCause();
    boolean wrapper =
        error instanceof UncheckedIOException
            || error instanceof CompletionException
            || error instanceof ExecutionException;
    // A wrapper made without a message of its own repeats its cause.
    return wrapper && cause != null && cause.toString().equals(error.getMessage())
        ? unwrap(cause)
        : error;
  }

  private static String describe(Throwable error) {
    if (error instanceof OutOfMemoryError) {
      return "out of memory: allow more with JAVA_OPTS=-Xmx4g, or ask for less";
    }
    if (error instanceof FileSystemException fault && fault.getReason() == null) {
      return fault.getMessage() + ": " + reason(fault);
    }
    String message = error.getMessage();
    return message == null || error instanceof LinkageError ? error.toString() : message;
  }

  /** The JDK gives these reasons only as the exception's class. */
  private static String reason(FileSystemException fault) {
    if (fault instanceof NoSuchFileException) {
      return "no such file";
    }
    if (fault instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (fault instanceof FileAlreadyExistsException) {
      return "already exists";
    }
    return fault instanceof NotDirectoryException ? "not a folder" : "cannot be used";
  }

  private static void print(CommandLine command, String message) {
    command.getOut().flush();
    command.getErr().println("othello: " + message.strip().replaceAll("\\s*\\R\\s*", " "));
  }
}
