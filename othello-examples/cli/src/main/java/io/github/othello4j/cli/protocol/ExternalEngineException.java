package io.github.othello4j.cli.protocol;

/**
 * An external engine failed. The message is written to follow its name, as in "exited with code 1".
 */
final class ExternalEngineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ExternalEngineException(String message) {
    super(message);
  }

  ExternalEngineException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Makes text from the other end of a protocol fit for a one-line message. */
  static String quote(String text) {
    String shown = text.length() > 120 ? text.substring(0, 120) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", " ").strip() + "'";
  }
}
