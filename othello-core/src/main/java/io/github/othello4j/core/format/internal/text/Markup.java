package io.github.othello4j.core.format.internal.text;

import java.util.regex.Pattern;

/** Tags and game trees. A line with a trace of either is never skipped as other text. */
public final class Markup {
  /** The beginning of {@code [Name "value"]}, with the name as its group. */
  public static final Pattern TAG_START = Pattern.compile("\\[\\s*+(\\w++)\\s*+[\"\\u201c]");

  private static final Pattern TREE =
      Pattern.compile("(?i)\\(\\s*+;|^\\($|\\b(?:(?:gm|ff|p[bw])\\[|[bw]\\[[a-h][1-8])");

  private Markup() {}

  public static boolean isIn(String line) {
    return hasTree(line) || hasTag(line);
  }

  /** Whether a line holds {@code [Name "value"]}, or either end of it. */
  public static boolean hasTag(String line) {
    return line.endsWith("\"]") || (line.startsWith("[") && TAG_START.matcher(line).lookingAt());
  }

  /** Whether a line holds a game tree such as {@code (;B[f5])}, whole or not. */
  public static boolean hasTree(String line) {
    return (line.indexOf('(') >= 0 || line.indexOf('[') >= 0) && TREE.matcher(line).find();
  }
}
