package io.github.othello4j.cli.output;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Describes exceptions for the command line, the terminal game and the window. */
public final class ErrorMessages {
  private ErrorMessages() {}

  /**
   * {@return the failure without wrappers that add nothing to it}
   *
   * @param error anything thrown
   */
  public static Throwable unwrap(Throwable error) {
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

  /**
   * {@return what went wrong, in words for the user}
   *
   * @param failure anything thrown
   */
  public static String describe(Throwable failure) {
    Throwable error = unwrap(failure);
    if (error instanceof OutOfMemoryError) {
      return "out of memory: allow more with JAVA_OPTS=-Xmx4g, or ask for less";
    }
    if (error instanceof FileSystemException fault && fault.getReason() == null) {
      return printable(fault.getMessage() + ": " + reason(fault));
    }
    String message = error.getMessage();
    return printable(message == null || error instanceof LinkageError ? error.toString() : message);
  }

  /**
   * {@return a message as one line, without the control characters that a terminal would obey}
   *
   * @param message which may quote a file or another program
   */
  public static String printable(String message) {
    return message.strip().replaceAll("\\s*\\R\\s*|\\t", " ").replaceAll("\\p{Cc}", "");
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
}
