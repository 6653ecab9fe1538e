package io.github.othello4j.core.format;

import io.github.othello4j.core.format.internal.record.FormatFault;

/**
 * A record that is damaged or of an unsupported variant, or a game that a format cannot hold. When
 * reading, the message gives the file, the record, the line and, where there is one, the move.
 */
public final class GameFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** What a caller may want to treat apart. */
  private final FormatFault.Kind kind;

  GameFormatException(String message) {
    this("", new FormatFault(message));
  }

  /** Puts a place, unless it is empty, before the message of a format's or the rules' refusal. */
  GameFormatException(String place, IllegalArgumentException cause) {
    super(
        (place.isEmpty() ? "" : place + ": ") + cause.getMessage(),
        cause instanceof FormatFault ? null : cause);
    kind = cause instanceof FormatFault fault ? fault.kind() : FormatFault.Kind.OTHER;
  }

  /** {@return whether the content is in no known format, as opposed to damaged} */
  public boolean isUnrecognised() {
    return kind == FormatFault.Kind.UNRECOGNISED;
  }

  /** {@return whether {@link GameReader#assumeSideToMove} would supply what the record lacks} */
  public boolean lacksSideToMove() {
    return kind == FormatFault.Kind.NO_SIDE_TO_MOVE;
  }
}
