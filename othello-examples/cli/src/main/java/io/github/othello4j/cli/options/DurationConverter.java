package io.github.othello4j.cli.options;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads times such as {@code 200ms}, {@code 1.5s}, {@code 5m} and {@code 2h}; bare, seconds. */
public final class DurationConverter implements ITypeConverter<Duration> {
  private static final Pattern TIME = Pattern.compile("([0-9]*\\.?[0-9]+) *(ms|s|m|min|h|)");
  private static final BigDecimal MOST_NANOS = BigDecimal.valueOf(Long.MAX_VALUE);

  /** Creates the converter, which every {@link Duration} option uses without asking. */
  public DurationConverter() {}

  /**
   * {@return the time that a text names, at most 292 years}
   *
   * @param text a number and a unit
   * @throws IllegalArgumentException if it is anything else
   */
  public static Duration parse(String text) {
    Matcher time = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!time.matches()) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a time such as 200ms, 1.5s, 5m or 2h");
    }
    Duration unit =
        switch (time.group(2)) {
          case "ms" -> Duration.ofMillis(1);
          case "m", "min" -> Duration.ofMinutes(1);
          case "h" -> Duration.ofHours(1);
          default -> Duration.ofSeconds(1);
        };
    BigDecimal nanos = new BigDecimal(time.group(1)).multiply(BigDecimal.valueOf(unit.toNanos()));
    return Duration.ofNanos(nanos.min(MOST_NANOS).longValue());
  }

  @Override
  public Duration convert(String text) {
    try {
      return parse(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
