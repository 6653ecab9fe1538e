package io.github.othello4j.core.format;

import java.util.regex.Pattern;

/** Who played, where and when. An empty text is unknown. */
record Labels(String black, String white, String event, String date) {
  static final Labels NONE = new Labels("", "", "", "");

  private static final Pattern CONTROL = Pattern.compile("\\R|[\\p{Cc}\\p{Cs}\\p{Z}\\uFEFF]");
  private static final Pattern UNKNOWN = Pattern.compile("\\?[?.]*");

  static Labels of(String black, String white, String event, String date) {
    return new Labels(oneLine(black), oneLine(white), oneLine(event), oneLine(date));
  }

  static String oneLine(String text) {
    String line = CONTROL.matcher(text).replaceAll(" ").strip();
    return UNKNOWN.matcher(line).matches() ? "" : line;
  }
}
