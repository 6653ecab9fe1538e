package io.github.othello4j.core;

/** Text that is not a move, a board or a transcript. The message says where and why. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  NotationException(String message) {
    super(message);
  }
}
