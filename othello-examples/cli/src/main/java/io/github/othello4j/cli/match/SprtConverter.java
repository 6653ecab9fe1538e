package io.github.othello4j.cli.match;

import io.github.othello4j.search.match.Sprt;
import java.util.Arrays;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code ELO0,ELO1} or {@code ELO0,ELO1,ALPHA,BETA}. */
final class SprtConverter implements ITypeConverter<Sprt> {
  @Override
  public Sprt convert(String text) {
    try {
      double[] numbers =
          Arrays.stream(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
      return switch (numbers.length) {
        case 2 -> Sprt.of(numbers[0], numbers[1]);
        case 4 -> Sprt.of(numbers[0], numbers[1]).withErrorRates(numbers[2], numbers[3]);
        default -> throw malformed(text);
      };
    } catch (NumberFormatException e) {
      throw malformed(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  private static TypeConversionException malformed(String text) {
    return new TypeConversionException(
        "'" + text + "' is not ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,20");
  }
}
