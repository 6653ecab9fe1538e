package io.github.othello4j.core.internal;

/** Pieces of error messages and reports. */
public final class Messages {
  private static final int LONGEST_QUOTE = 24;

  private Messages() {}

  /** Quotes a user's text so that a message stays one short line. */
  public static String quote(CharSequence text) {
    CharSequence shown =
        text.length() > LONGEST_QUOTE ? text.subSequence(0, LONGEST_QUOTE) + "..." : text;
    return '"' + shown.toString().replaceAll("\\p{Cc}", " ") + '"';
  }

  /** The name of an object's class, without the suffix that the JVM makes up for a lambda. */
  public static String className(Object object) {
    return object.getClass().getName().replaceFirst("\\$\\$Lambda.*", " (a lambda)");
  }
}
