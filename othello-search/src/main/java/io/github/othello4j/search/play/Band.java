package io.github.othello4j.search.play;

import java.util.Locale;

/** A named group of five {@linkplain Level levels}, from the weakest to the strongest. */
public enum Band {
  /** Levels 1 to 5. */
  VERY_EASY,
  /** Levels 6 to 10. */
  EASY,
  /** Levels 11 to 15. */
  MODERATE,
  /** Levels 16 to 20. */
  ABOVE_AVERAGE,
  /** Levels 21 to 25. */
  STRONG,
  /** Levels 26 to 30. */
  EXTREMELY_STRONG;

  /** {@return the name in lower case, such as {@code above average}} */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
