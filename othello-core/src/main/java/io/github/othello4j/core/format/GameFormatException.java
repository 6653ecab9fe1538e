package io.github.othello4j.core.format;

/**
 * A record that is damaged or of an unsupported variant, or a game that a format cannot hold. When
 * reading, the message gives the file, the record, the line and, where there is one, the move.
 */
public final class GameFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private enum Kind {
    UNRECOGNISED,
    NO_SIDE_TO_MOVE,
    OTHER
  }

  /** What a caller may want to treat apart. */
  private final Kind kind;

  GameFormatException(String message) {
    this(message, Kind.OTHER);
  }

  GameFormatException(String place, IllegalArgumentException cause) {
    super(place + ": " + cause.getMessage(), cause instanceof GameFormatException ? null : cause);
    kind = cause instanceof GameFormatException inner ? inner.kind : Kind.OTHER;
  }

  private GameFormatException(String message, Kind kind) {
    super(message);
    this.kind = kind;
  }

  /** {@return whether the content is in no known format, as opposed to damaged} */
  public boolean isUnrecognised() {
    return kind == Kind.UNRECOGNISED;
  }

  /** {@return whether {@link GameReader#assumeSideToMove} would supply what the record lacks} */
  public boolean lacksSideToMove() {
    return kind == Kind.NO_SIDE_TO_MOVE;
  }

  static GameFormatException unrecognised(String message) {
    return new GameFormatException(message, Kind.UNRECOGNISED);
  }

  static GameFormatException noSideToMove(String message) {
    return new GameFormatException(message, Kind.NO_SIDE_TO_MOVE);
  }

  static GameFormatException unsupported(String variant) {
    return new GameFormatException("unsupported variant: " + variant);
  }

  static GameFormatException cannotHold(String format, String what) {
    return new GameFormatException(format + " cannot hold " + what + "; transcript and csv can");
  }

  static GameFormatException tooDeep() {
    return new GameFormatException(
        "variations are nested deeper than the limit of " + TextInput.DEEPEST_NESTING);
  }
}
