package io.github.othello4j.core.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The named values of one game, in the file's order. Names are kept in upper case. */
final class Tags {
  record Tag(String name, String value) {}

  private final List<Tag> tags = new ArrayList<>();

  void add(CharSequence name, CharSequence value) {
    tags.add(new Tag(name.toString().toUpperCase(Locale.ROOT), value.toString().strip()));
  }

  List<Tag> all() {
    return tags;
  }

  /** Returns the first value with a name, or an empty text. */
  String get(String name) {
    for (Tag tag : tags) {
      if (tag.name().equals(name)) {
        return tag.value();
      }
    }
    return "";
  }
}
