package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.Characters;

/** Who played, where and when. An empty text is unknown. */
public record Labels(String black, String white, String event, String date) {
  public static final Labels NONE = new Labels("", "", "", "");

  public static Labels of(String black, String white, String event, String date) {
    return new Labels(oneLine(black), oneLine(white), oneLine(event), oneLine(date));
  }

  /** Turns gaps into spaces and strips the ends. A text of question marks becomes empty. */
  public static String oneLine(String text) {
    String joined = text.replace("\r\n", "\n");
    StringBuilder spaced = new StringBuilder();
    for (int at = 0; at < joined.length(); at = joined.offsetByCodePoints(at, 1)) {
      int c = joined.codePointAt(at);
      spaced.appendCodePoint(isGap(c) ? ' ' : c);
    }
    String line = Backports.strip(spaced.toString());
    return line.startsWith("?") && Characters.isAllOf(line, "?.") ? "" : line;
  }

  private static boolean isGap(int c) {
    return Character.isISOControl(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.SURROGATE
        || c == '\uFEFF';
  }
}
