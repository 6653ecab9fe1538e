package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.internal.Backports;

/** Who played, where and when. An empty text is unknown. */
public record Labels(String black, String white, String event, String date) {
  public static final Labels NONE = new Labels("", "", "", "");

  public static Labels of(String black, String white, String event, String date) {
    return new Labels(oneLine(black), oneLine(white), oneLine(event), oneLine(date));
  }

  public static String oneLine(String text) {
    String line = Backports.strip(isPrintableAscii(text) ? text : withPlainSpaces(text));
    return line.startsWith("?") && line.chars().allMatch(c -> c == '?' || c == '.') ? "" : line;
  }

  private static boolean isPrintableAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
        return false;
      }
    }
    return true;
  }

  private static String withPlainSpaces(String text) {
    String joined = text.replace("\r\n", "\n");
    StringBuilder spaced = new StringBuilder();
    for (int at = 0; at < joined.length(); at = joined.offsetByCodePoints(at, 1)) {
      int c = joined.codePointAt(at);
      spaced.appendCodePoint(isGap(c) ? ' ' : c);
    }
    return spaced.toString();
  }

  private static boolean isGap(int c) {
    return Character.isISOControl(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.SURROGATE
        || c == '\uFEFF';
  }
}
