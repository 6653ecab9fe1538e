package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.BoardShape;

/** A damaged record, or a game that a format cannot hold. Users get it as GameFormatException. */
public final class FormatFault extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** What a caller may want to treat apart. */
  public enum Kind {
    UNRECOGNISED,
    NO_SIDE_TO_MOVE,
    OTHER
  }

  /** Which kind this is. */
  private final Kind kind;

  public FormatFault(String message) {
    this(message, Kind.OTHER);
  }

  public FormatFault(String message, Kind kind) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  public static FormatFault unsupported(String variant) {
    return new FormatFault("unsupported variant: " + variant);
  }

  public static FormatFault unsupportedBoard(int columns, int rows) {
    return unsupported("a " + columns + "x" + rows + " board");
  }

  public static FormatFault cannotHold(String format, String what) {
    return new FormatFault(format + " cannot hold " + what + "; transcript and csv can");
  }

  /** Refuses any board or goal but the usual one, for a format that holds no other. */
  public static void requireStandard(String format, BoardShape shape) {
    if (!shape.equals(BoardShape.STANDARD)) {
      throw cannotHold(
          format,
          shape.isAnti() ? "anti-Othello on " + shape.withAnti(false) : "a " + shape + " board");
    }
  }
}
