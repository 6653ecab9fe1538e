package io.github.othello4j.cli.player;

import io.github.othello4j.cli.options.DurationConverter;
import io.github.othello4j.cli.options.Settings;
import io.github.othello4j.eval.Evaluator;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code key=value} parts of a player's text. Immutable. */
final class PlayerOptions {
  private final Map<String, String> values;

  private PlayerOptions(Map<String, String> values) {
    this.values = values;
  }

  static PlayerOptions parse(List<String> items) {
    return new PlayerOptions(Settings.parse(items));
  }

  void requireKnown(List<String> allowed) {
    Settings.requireKnown(values, allowed);
  }

  /** The evaluator with its parameters set. Any other key must be one of the {@code options}. */
  Evaluator applyTo(Evaluator evaluator, List<String> options) {
    return Settings.apply(evaluator, values, options);
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  boolean hasLimit() {
    return has("depth") || has("nodes") || has("time");
  }

  Optional<String> text(String key) {
    return Optional.ofNullable(values.get(key));
  }

  Optional<Duration> time(String key) {
    return text(key).map(DurationConverter::parse);
  }

  Optional<Long> number(String key) {
    return matching(key, "-?[0-9]{1,18}", "a whole number").map(Long::valueOf);
  }

  Optional<Integer> smallNumber(String key) {
    return matching(key, "-?[0-9]{1,9}", "a whole number below a billion").map(Integer::valueOf);
  }

  Optional<Double> decimal(String key) {
    return matching(key, "-?[0-9]*\\.?[0-9]+", "a number such as 0.25").map(Double::valueOf);
  }

  /** Whether the value is the first of two words, rather than the second. */
  Optional<Boolean> choice(String key, String yes, String no) {
    return matching(key, "(?i)" + yes + "|" + no, yes + " or " + no).map(yes::equalsIgnoreCase);
  }

  private Optional<String> matching(String key, String pattern, String expected) {
    Optional<String> value = text(key);
    if (value.isPresent() && !value.get().matches(pattern)) {
      throw new IllegalArgumentException(
          key + " must be " + expected + ", not '" + value.get() + "'");
    }
    return value;
  }
}
