package io.github.othello4j.core.format.internal.text;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.Characters;
import java.util.regex.Pattern;

/** The kinds of line that all formats treat alike. */
public final class Lines {
  /** A Markdown fence is a comment, unless moves or its closing fence are on its line. */
  private static final Pattern COMMENT = Pattern.compile("(?s)[%#]|//|```(?![a-hA-H][1-8]|.*```)");

  private Lines() {}

  public static boolean isBlankOrComment(String line) {
    return isComment(line) || isBlank(line);
  }

  public static boolean isComment(String line) {
    return COMMENT.matcher(line).lookingAt();
  }

  /** An empty spreadsheet row keeps its separators. */
  public static boolean isBlank(String line) {
    return Characters.skip(line, 0, c -> TextInput.isSpace(c) || ",;|\"".indexOf(c) >= 0)
        == line.length();
  }

  /** Returns a line without the comment that a percent sign begins. */
  public static String beforeComment(String line) {
    return line.substring(0, Characters.skip(line, 0, c -> c != '%'));
  }

  /** Drops what a spreadsheet adds to a lone column: quotes, and empty cells on either side. */
  public static String unwrap(String wrapped) {
    String line = Backports.strip(wrapped);
    int from = Characters.skip(line, 0, Lines::isWrapping);
    int to = line.length();
    while (from < to && isWrapping(line.charAt(to - 1))) {
      to--;
    }
    return line.substring(from, to);
  }

  private static boolean isWrapping(int c) {
    return "\",; \t".indexOf(c) >= 0;
  }
}
