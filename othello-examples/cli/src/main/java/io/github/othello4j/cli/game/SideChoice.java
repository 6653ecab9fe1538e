package io.github.othello4j.cli.game;

import io.github.othello4j.core.Side;
import java.util.Locale;
import java.util.random.RandomGenerator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of {@code --side} or {@code --first}: a colour, or a random one. */
enum SideChoice {
  BLACK,
  WHITE,
  RANDOM;

  static SideChoice parse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "x", "black" -> BLACK;
      case "o", "white" -> WHITE;
      case "random" -> RANDOM;
      default -> throw new IllegalArgumentException("expected X, O or random, not '" + text + "'");
    };
  }

  Side draw(RandomGenerator random) {
    return this == BLACK || (this == RANDOM && random.nextBoolean()) ? Side.BLACK : Side.WHITE;
  }

  static final class Converter implements ITypeConverter<SideChoice> {
    @Override
    public SideChoice convert(String text) {
      try {
        return parse(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
