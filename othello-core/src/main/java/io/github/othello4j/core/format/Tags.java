package io.github.othello4j.core.format;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The named values of one game, in the file's order. Names are kept in upper case. */
final class Tags {
  record Tag(String name, String value) {
    boolean isMove() {
      return name.equals("B") || name.equals("W");
    }

    Side side() {
      return name.equals("B") ? Side.BLACK : Side.WHITE;
    }
  }

  private final List<Tag> tags = new ArrayList<>();
  private final Map<String, String> firstValues = new HashMap<>();

  static String normalise(CharSequence name) {
    return name.toString().toUpperCase(Locale.ROOT);
  }

  void add(String name, CharSequence value) {
    Tag tag = new Tag(name, Backports.strip(value.toString()));
    tags.add(tag);
    firstValues.putIfAbsent(name, tag.value());
  }

  List<Tag> all() {
    return tags;
  }

  boolean has(String name) {
    return firstValues.containsKey(name);
  }

  /** Returns the first value with a name, or an empty text. */
  String get(String name) {
    return firstValues.getOrDefault(name, "");
  }

  long moveCount() {
    return tags.stream().filter(Tag::isMove).count();
  }
}
