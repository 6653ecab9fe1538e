package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The named values of one game, in the file's order. Names are kept in upper case. */
public final class Tags {
  /** A name and its value. B and W are moves. */
  public record Tag(String name, String value) {
    public boolean isMove() {
      return name.equals("B") || name.equals("W");
    }

    public Side side() {
      return name.equals("B") ? Side.BLACK : Side.WHITE;
    }
  }

  private final List<Tag> tags = new ArrayList<>();
  private final Map<String, String> firstValues = new HashMap<>();

  public static String normalise(CharSequence name) {
    return name.toString().toUpperCase(Locale.ROOT);
  }

  public void add(String name, CharSequence value) {
    Tag tag = new Tag(name, Backports.strip(value.toString()));
    tags.add(tag);
    firstValues.putIfAbsent(name, tag.value());
  }

  public List<Tag> all() {
    return tags;
  }

  public boolean has(String name) {
    return firstValues.containsKey(name);
  }

  /** Returns the first value with a name, or an empty text. */
  public String get(String name) {
    return firstValues.getOrDefault(name, "");
  }

  public long moveCount() {
    return tags.stream().filter(Tag::isMove).count();
  }
}
