package io.github.othello4j.core;

/** Text that is not a move, a board or a transcript. The message says where and why. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 24;

  NotationException(String message) {
    super(message);
  }

  /** Quotes a user's text so that a message stays one short line. */
  static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return '"' + shown.replaceAll("\\p{Cntrl}", " ") + '"';
  }
}
