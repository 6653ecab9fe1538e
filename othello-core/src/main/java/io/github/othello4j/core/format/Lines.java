package io.github.othello4j.core.format;

import java.util.regex.Pattern;

/** Tells lines that hold records from those that people put around them. */
final class Lines {
  /** An empty spreadsheet row keeps its separators. */
  private static final Pattern BLANK = Pattern.compile("[\\s\\h,;|\"]*+");

  private static final Pattern BOARD = Pattern.compile("(?i)(?:\\s*+[-.xo*bw#]){9}");
  private static final Pattern WORD =
      Pattern.compile("(?i)(?!pass)(?<!\\p{L})\\p{L}{3}|^[=_~]{3}|^\\W*c\\W+x\\W+y\\W*$");

  /** Traces of a record, however damaged: moves, a board, digits, or the tags of a format. */
  private static final Pattern RECORD =
      Pattern.compile(
          "(?i)(?:[a-h][1-8][\\s,;.0-9-]{0,6}){3}|^\\W{0,3}[a-h][1-8](?:\\p{L}|[\\s,]{1,3}[a-h][1-8])"
              + "|^(?:[-.xo*bw#]\\s?){9}|(?=[-.]{0,24}[xo])[-.xo*]{24}|(?:[0-7][\\s,;]{0,2}){18}"
              + "|\\(\\s*;|\\b(?:gm|ff|bo|p?[bw])\\[|^\\[\\w+\\s*\"|\"\\]");

  /** A rule under a title, or a date. */
  private static final Pattern ORNAMENT =
      Pattern.compile("-{3,}+|\\*{3,}+|[12][09][0-9]{2}(?:[-./][0-9]{2}){0,2}");

  private Lines() {}

  static boolean isBlankOrComment(String line) {
    return isComment(line) || isBlank(line);
  }

  /** The fence that text copied from a chat brings along counts as a comment. */
  static boolean isComment(String line) {
    return line.startsWith("%")
        || line.startsWith("#")
        || line.startsWith("//")
        || line.startsWith("```");
  }

  static boolean isBlank(String line) {
    return BLANK.matcher(line).matches();
  }

  static boolean mayBeRecord(String line) {
    return RECORD.matcher(line).find();
  }

  static boolean startsWithBoard(String line) {
    return BOARD.matcher(line).lookingAt();
  }

  /** A title has words, and nothing that may be a damaged record: that must not go unnoticed. */
  static boolean isTitle(String line) {
    return (WORD.matcher(line).find() && !mayBeRecord(line)) || ORNAMENT.matcher(line).matches();
  }

  /** Drops what a spreadsheet adds to a lone column: quotes, and empty cells on either side. */
  static String unwrap(String line) {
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
