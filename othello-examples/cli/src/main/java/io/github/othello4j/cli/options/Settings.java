package io.github.othello4j.cli.options;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Parameters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The {@code key=value} items that follow an evaluator or a player after commas. */
public final class Settings {
  /** The key of a file of parameters. */
  public static final String FILE = "parameters";

  private Settings() {}

  /**
   * {@return the values by their keys in lower case}
   *
   * @param items from {@link Quoting#items}
   * @throws IllegalArgumentException if a key is repeated or has no value
   */
  public static Map<String, String> parse(List<String> items) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String item : items) {
      String[] parts = item.split("=", 2);
      String key = parts[0].strip().toLowerCase(Locale.ROOT);
      if (parts.length < 2 && key.matches("[0-9]+") && !values.isEmpty()) {
        throw new IllegalArgumentException(
            "'," + key + "' is no option; write numbers without commas, as in 0.25 or 10000");
      }
      if (parts.length < 2 || parts[1].isBlank()) {
        throw new IllegalArgumentException(key + " needs a value, as in " + key + "=...");
      }
      if (values.put(key, Quoting.unquote(parts[1])) != null) {
        throw new IllegalArgumentException(key + " is given twice");
      }
    }
    return values;
  }

  /**
   * Refuses an unknown key, and lists the known ones.
   *
   * @param settings from {@link #parse}
   * @param known in any letter case
   */
  public static void requireKnown(Map<String, String> settings, List<String> known) {
    for (String key : settings.keySet()) {
      if (known.stream().noneMatch(key::equalsIgnoreCase)) {
        throw new IllegalArgumentException(
            "it has no option '" + key + "', only " + String.join(", ", known));
      }
    }
  }

  /**
   * {@return an evaluator with the values of any file of parameters, and then those that are named}
   *
   * @param evaluator any
   * @param settings from {@link #parse}
   * @param options the keys that the caller reads, with {@link #FILE} among them
   * @throws IllegalArgumentException if a key is unknown or ambiguous, or a value is wrong
   * @throws UncheckedIOException if the file is
   */
  public static Evaluator apply(
      Evaluator evaluator, Map<String, String> settings, List<String> options) {
    Parameters parameters = evaluator.parameters();
    List<String> known = new ArrayList<>(options);
    known.addAll(parameters.names());
    requireKnown(settings, known);
    try {
      String file = settings.get(FILE);
      parameters = file == null ? parameters : parameters.withValuesFrom(Path.of(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (String name : parameters.names()) {
      String key = name.toLowerCase(Locale.ROOT);
      String value = settings.get(key);
      if (value != null && options.contains(key)) {
        throw new IllegalArgumentException(
            key
                + " is both an option and a parameter of "
                + evaluator.name()
                + ": rename the parameter");
      }
      parameters = value == null ? parameters : parameters.with(name, number(name, value));
    }
    // With the same values, a calibration stays.
    return parameters.equals(evaluator.parameters())
        ? evaluator
        : evaluator.withParameters(parameters);
  }

  private static double number(String name, String value) {
    try {
      return new BigDecimal(value).doubleValue();
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          name + " must be a number such as -0.25, not '" + value + "'", e);
    }
  }
}
