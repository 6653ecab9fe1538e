package io.github.othello4j.core.format.internal.text;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.Characters;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lines such as {@code Black: Ada} around the games of a plain text. They describe the game that
 * they touch. A paragraph that touches both neighbours or neither goes whole to the upper one if
 * that has none of its fields, and else to the lower.
 */
public final class Captions {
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

  private final Consumer<String> warnings;
  private final Map<String, String> paragraph = new HashMap<>();
  private Map<String, String> upper = new HashMap<>();
  private Map<String, String> lower = new HashMap<>();
  private boolean belowRecord;
  private boolean touchesUpper;
  private boolean tookInDoubt;

  public Captions(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /** Whether a line begins with a caption. */
  public static boolean isCaption(TextLine line) {
    Matcher key = KEY.matcher(line.text());
    return key.lookingAt() && FIELDS.containsKey(key.group(1).toLowerCase(Locale.ROOT));
  }

  /** Takes in a line that holds no record. */
  public void add(TextLine line) {
    if (line.text().isEmpty()) {
      endParagraph(false);
    } else {
      collect(line, paragraph);
    }
  }

  /** Takes in what stands on either side of the present game's first moves. */
  public void addBeside(TextLine line, MoveRun run) {
    if (line.text().indexOf(':') >= 0) {
      collect(TextLine.of(line.original().substring(0, run.start())), upper);
      collect(TextLine.of(line.original().substring(run.end())), upper);
    }
  }

  private void collect(TextLine line, Map<String, String> fields) {
    if (isCaption(line)) {
      Matcher key = KEY.matcher(line.text());
      for (boolean found = key.find(); found; ) {
        String field = FIELDS.get(key.group(1).toLowerCase(Locale.ROOT));
        int from = key.end();
        found = key.find();
        String value =
            Lines.unwrap(
                line.original().substring(from, found ? key.start() : line.text().length()));
        if (field != null && !value.isEmpty() && !isDiscCount(field, value)) {
          put(fields, field, value);
        }
      }
    }
  }

  /** Moves on to the record that begins on the next line. */
  public void beginRecord() {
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
  public RecordData describe(RecordData record, boolean more) {
    boolean doubted = tookInDoubt;
    tookInDoubt = false;
    endParagraph(more);
    if (!more) {
      lower.forEach((field, value) -> put(upper, field, value));
      lower.clear();
    }
    if (upper.isEmpty()) {
      if (doubted) {
        warnings.accept("this game has no captions: those above it went to the game before");
      }
      return record;
    }
    Labels labels = Labels.of(get("black"), get("white"), get("event"), get("date"));
    return record.with(labels).with(ResultText.read(get("result"), record.game(), warnings));
  }

  private void put(Map<String, String> fields, String field, String value) {
    String kept = fields.putIfAbsent(field, value);
    if (kept != null && !kept.contains(value)) {
      warnings.accept("a second " + field + ", " + quote(value) + ", is not read");
    }
  }

  private String get(String field) {
    return Backports.strip(upper.getOrDefault(field, ""));
  }

  private static boolean isDiscCount(String field, String value) {
    return (field.equals("black") || field.equals("white"))
        && value.length() <= 2
        && Characters.isNumber(value);
  }

  private void endParagraph(boolean touchesLower) {
    boolean free = lower.isEmpty() && Collections.disjoint(upper.keySet(), paragraph.keySet());
    boolean up = belowRecord && (touchesUpper == touchesLower ? free : touchesUpper);
    if (touchesUpper
        && touchesLower
        && !upper.isEmpty()
        && !upper.keySet().containsAll(paragraph.keySet())) {
      warnings.accept(
          "the captions between this game and the next all go to "
              + (up ? "this" : "the next")
              + " one; a blank line would divide them");
    }
    tookInDoubt |= up && touchesUpper == touchesLower && !paragraph.isEmpty();
    paragraph.forEach((field, value) -> put(up ? upper : lower, field, value));
    paragraph.clear();
    touchesUpper = false;
  }
}
