package io.github.othello4j.core.format.internal.text;

import io.github.othello4j.core.internal.notation.Characters;
import java.util.regex.Pattern;

/** Tags and game trees. A line with a trace of either is never skipped as other text. */
public final class Markup {
  /** The beginning of {@code [Name "value"]}, with the name as its group. */
  public static final Pattern TAG_START = Pattern.compile("\\[\\s*+(\\w++)\\s*+[\"\\u201c]");

  private static final Pattern TREE =
      Pattern.compile("(?i)\\(\\s*+;|^\\($|\\b(?:(?:gm|ff|p[bw])\\[|[bw]\\[[a-h][1-8])");

  private Markup() {}

  /** Whether a line holds {@code [Name "value"]}, or either end of it. */
  public static boolean hasTag(String line) {
    return line.endsWith("\"]") || (line.startsWith("[") && TAG_START.matcher(line).lookingAt());
  }

  /** Whether a line holds a game tree such as {@code (;B[f5])}, whole or not. */
  public static boolean hasTree(String line) {
    return (line.indexOf('(') >= 0 || line.indexOf('[') >= 0) && TREE.matcher(line).find();
  }

  /** Returns a line up to where a tree opens: a bracket before a semicolon or the line's end. */
  static String beforeTree(String line) {
    for (int at = line.indexOf('('); at >= 0; at = line.indexOf('(', at + 1)) {
      int next = Characters.skip(line, at + 1, Character::isWhitespace);
      if (next == line.length() || line.charAt(next) == ';') {
        return line.substring(0, at);
      }
    }
    return line;
  }
}
