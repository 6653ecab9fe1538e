package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Backports;
import java.util.regex.Pattern;

/** What the formats that go line by line have in common. */
final class Lines {
  private static final Pattern BOARD = Pattern.compile("(?i)(?:\\s*+[-.xo*bw#]){9}");
  private static final Pattern TREE =
      Pattern.compile("(?i)\\(\\s*+;|^\\($|\\b(?:(?:gm|ff|p[bw])\\[|[bw]\\[[a-h][1-8])");
  private static final Pattern WORD = Pattern.compile("(?i)(?<!\\p{L})(?!pass)\\p{L}{3}");

  private Lines() {}

  static boolean isBlankOrComment(String line) {
    return isComment(line) || isBlank(line);
  }

  /** A Markdown fence is a comment, unless the code is on its line. */
  static boolean isComment(String line) {
    return line.startsWith("%")
        || line.startsWith("#")
        || line.startsWith("//")
        || (line.startsWith("```")
            && line.indexOf("```", 3) < 0
            && (line.length() == 3 || !MoveRun.isSquare(line, 3)));
  }

  /** An empty spreadsheet row keeps its separators. */
  static boolean isBlank(String line) {
    for (int at = 0; at < line.length(); at++) {
      if (!TextInput.isSpace(line.charAt(at)) && ",;|\"".indexOf(line.charAt(at)) < 0) {
        return false;
      }
    }
    return true;
  }

  static boolean startsWithBoard(String line) {
    return BOARD.matcher(line).lookingAt();
  }

  /** Whether a line holds GGF or SGF, whole or not. */
  static boolean hasTree(String line) {
    return (line.indexOf('(') >= 0 || line.indexOf('[') >= 0) && TREE.matcher(line).find();
  }

  /** Whether a line holds a PGN tag, or either end of one. */
  static boolean hasTag(String line) {
    return line.endsWith("\"]") || PgnScanner.TAG_START.matcher(line).lookingAt();
  }

  static boolean hasWord(String line) {
    return WORD.matcher(line).find();
  }

  /** Drops what a spreadsheet adds to a lone column: quotes, and empty cells on either side. */
  static String unwrap(String wrapped) {
    String line = Backports.strip(wrapped);
    int from = 0;
    int to = line.length();
    while (from < to && isWrapping(line.charAt(from))) {
      from++;
    }
    while (from < to && isWrapping(line.charAt(to - 1))) {
      to--;
    }
    return line.substring(from, to);
  }

  private static boolean isWrapping(char c) {
    return "\",; \t".indexOf(c) >= 0;
  }
}
