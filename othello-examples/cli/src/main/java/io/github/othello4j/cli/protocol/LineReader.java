package io.github.othello4j.cli.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines of UTF-8 in bounded memory. A line ends with LF, CR or both. */
final class LineReader {
  /** For commands. A whole game in GGF, with scores and times, takes about 1,500 characters. */
  static final int MAX_COMMAND_LENGTH = 65_536;

  static final String COMMAND_TOO_LONG =
      "the line is longer than " + MAX_COMMAND_LENGTH + " characters";

  /** A line without its end, or the start of one that is too long. */
  record Line(String text, boolean truncated) {}

  private final Reader in;
  private final int maxLength;
  private boolean afterCarriageReturn;
  private boolean skipping;

  LineReader(InputStream in, int maxLength) {
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.maxLength = maxLength;
  }

  /**
   * Returns null at the end of the input. A line that is too long is returned as soon as it passes
   * the limit, and the next call skips the rest of it.
   */
  @Nullable Line read() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c = in.read(); c >= 0; c = in.read()) {
      boolean secondOfPair = afterCarriageReturn && c == '\n';
      afterCarriageReturn = c == '\r';
      if (c == '\r' || c == '\n') {
        if (!skipping && !secondOfPair) {
          return new Line(text.toString(), false);
        }
        skipping = false;
      } else if (text.length() == maxLength) {
        skipping = true;
        return new Line(text.toString(), true);
      } else if (!skipping) {
        text.append((char) c);
      }
    }
    return text.length() == 0 ? null : new Line(text.toString(), false);
  }
}
