package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Backports;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lines such as {@code Black: Ada} around the games of a plain text. They describe the game that
 * they touch. If they touch both neighbours or neither, the upper one takes what it still lacks.
 */
final class Captions {
  private static final Pattern KEY = Pattern.compile("(?<![^\\s,;|])([A-Za-z]++) ?:(?!//)");
  private static final Map<String, String> FIELDS =
      Map.of(
          "black", "black",
          "white", "white",
          "event", "event",
          "tournament", "event",
          "date", "date",
          "year", "date",
          "result", "result");

  private final Map<String, String> paragraph = new HashMap<>();
  private Map<String, String> upper = new HashMap<>();
  private Map<String, String> lower = new HashMap<>();
  private boolean belowRecord;
  private boolean touchesUpper;

  /** Whether a line begins with a caption. */
  static boolean isCaption(TextLine line) {
    Matcher key = KEY.matcher(line.text());
    return key.lookingAt() && FIELDS.containsKey(key.group(1).toLowerCase(Locale.ROOT));
  }

  /** Takes in a line that holds no record. */
  void add(TextLine line) {
    if (line.text().isEmpty()) {
      endParagraph(false);
    } else if (isCaption(line)) {
      Matcher key = KEY.matcher(line.text());
      for (boolean found = key.find(); found; ) {
        String field = FIELDS.get(key.group(1).toLowerCase(Locale.ROOT));
        int from = key.end();
        found = key.find();
        String value =
            Lines.unwrap(
                line.original().substring(from, found ? key.start() : line.text().length()));
        if (field != null && !isDiscCount(field, value)) {
          paragraph.putIfAbsent(field, value);
        }
      }
    }
  }

  /** Moves on to the record that begins on the next line. */
  void beginRecord() {
    endParagraph(true);
    upper = lower;
    lower = new HashMap<>();
    belowRecord = true;
    touchesUpper = true;
  }

  /**
   * Returns the present game with its captions, once all the text below it has been added.
   *
   * @param more whether a record begins on the next line
   */
  GameRecord describe(GameRecord record, boolean more) {
    endParagraph(more);
    if (!more) {
      lower.forEach(upper::putIfAbsent);
    }
    if (upper.isEmpty()) {
      return record;
    }
    Labels labels = Labels.of(get("black"), get("white"), get("event"), get("date"));
    return record.describedBy(labels, Outcome.parse(get("result")));
  }

  private String get(String field) {
    return Backports.strip(upper.getOrDefault(field, ""));
  }

  private static boolean isDiscCount(String field, String value) {
    return (field.equals("black") || field.equals("white")) && value.matches("[0-9]{1,2}");
  }

  private void endParagraph(boolean touchesLower) {
    paragraph.forEach(
        (field, value) -> {
          boolean up = touchesUpper == touchesLower ? !upper.containsKey(field) : touchesUpper;
          (up && belowRecord ? upper : lower).putIfAbsent(field, value);
        });
    paragraph.clear();
    touchesUpper = false;
  }
}
