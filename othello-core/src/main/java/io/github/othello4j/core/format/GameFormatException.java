package io.github.othello4j.core.format;

/**
 * A record that is damaged or of an unsupported variant, or a game that a format cannot hold. When
 * reading, the message gives the file, the record, the line and, where there is one, the move.
 */
public final class GameFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  GameFormatException(String message) {
    super(message);
  }

  GameFormatException(String place, IllegalArgumentException cause) {
    super(place + ": " + cause.getMessage(), cause instanceof GameFormatException ? null : cause);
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
