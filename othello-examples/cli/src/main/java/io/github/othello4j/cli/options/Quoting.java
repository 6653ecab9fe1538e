package io.github.othello4j.cli.options;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Splits a player's text. Quotes of either kind protect commas and spaces; nothing is expanded. */
public final class Quoting {
  private Quoting() {}

  /**
   * {@return the parts between commas, with their quotes still in them}
   *
   * @param text a player or an evaluator
   */
  public static List<String> items(String text) {
    return split(text, c -> c == ',', true);
  }

  /**
   * {@return the words, without their quotes}
   *
   * @param text a command line
   */
  public static List<String> words(String text) {
    return split(text, Character::isWhitespace, false);
  }

  /**
   * {@return a text without its quotes}
   *
   * @param text one of the {@link #items}, or a part of it
   */
  public static String unquote(String text) {
    return String.join("", split(text.strip(), c -> false, false));
  }

  private static List<String> split(String text, IntPredicate separator, boolean keepQuotes) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    char quote = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean opens = quote == 0 && (c == '"' || c == '\'') && text.indexOf(c, i + 1) > 0;
      if (opens || (quote != 0 && c == quote)) {
        quote = opens ? c : 0;
        part.append(keepQuotes ? String.valueOf(c) : "");
      } else if (quote == 0 && separator.test(c)) {
        parts.add(part.toString());
        part.setLength(0);
      } else {
        part.append(c);
      }
    }
    parts.add(part.toString());
    return parts.stream().filter(each -> !each.isBlank()).toList();
  }
}
