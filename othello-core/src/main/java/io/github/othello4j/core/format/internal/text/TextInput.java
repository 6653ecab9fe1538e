package io.github.othello4j.core.format.internal.text;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.internal.Backports;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * A text with a look-ahead, a line count and a limit on the size of a record. Every line end comes
 * out as a line feed, and byte order marks, which joined files have anywhere, not at all.
 */
public final class TextInput {
  public static final int END = -1;
  public static final int LOOK_AHEAD = 1 << 16;
  private static final int LONGEST_RECORD = 1 << 18;
  private static final int DEEPEST_NESTING = 200;

  private static final char DOS_END_OF_FILE = 0x1a;

  private final Reader in;
  private final Warnings warnings;
  private final char[] buffer = new char[LOOK_AHEAD];
  private int at;
  private int limit;
  private boolean afterReturn;
  private boolean ended;
  private long line = 1;
  private long recordLine = 1;
  private long lastLine = 1;
  private long recordSize;
  private boolean insideLine;
  private @Nullable Side assumedSide;

  public TextInput(Reader in, Warnings warnings) {
    this.in = in;
    this.warnings = warnings;
  }

  public Warnings warnings() {
    return warnings;
  }

  /** Adds a warning about the present record. */
  public void warn(String warning) {
    warnings.add(recordLine, warning);
  }

  public void assumeSideToMove(Side side) {
    assumedSide = side;
  }

  /** Returns who is to move on a board that does not say, or throws if the user has not said. */
  public Side assumedSide(String problem) {
    if (assumedSide == null) {
      throw new FormatFault(problem, FormatFault.Kind.NO_SIDE_TO_MOVE);
    }
    return assumedSide;
  }

  public static boolean isSpace(int c) {
    return c == ' ' || Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** Returns up to {@link #LOOK_AHEAD} of the next characters, and consumes nothing. */
  public String ahead(int count) throws IOException {
    fill(count);
    return new String(buffer, at, Math.min(count, limit - at));
  }

  /** Returns the beginning of the rest of the line, and consumes nothing. */
  public String peekLine() throws IOException {
    int length = 0;
    while (length < 256 && peek(length) != '\n' && peek(length) != END) {
      length++;
    }
    return ahead(length);
  }

  public boolean atEnd() throws IOException {
    return peek() == END;
  }

  public int peek() throws IOException {
    return peek(0);
  }

  public int peek(int ahead) throws IOException {
    return at + ahead < limit || fill(ahead + 1) ? buffer[at + ahead] : END;
  }

  /** Consumes a character of a record, and refuses the record once it is too long. */
  public int read() throws IOException {
    if (++recordSize > LONGEST_RECORD) {
      recordSize = 0;
      throw new FormatFault(
          "the record is longer than the limit of " + LONGEST_RECORD + " characters");
    }
    return skip();
  }

  /** Consumes a character that is not kept, so counts against no limit. */
  public int skip() throws IOException {
    int c = peek();
    at += c == END ? 0 : 1;
    line += c == '\n' ? 1 : 0;
    return c;
  }

  public void skipSpace() throws IOException {
    while (isSpace(peek())) {
      skip();
    }
  }

  public void skipLine() throws IOException {
    int c = skip();
    while (c != '\n' && c != END) {
      c = skip();
    }
  }

  /** Warns if text that is skipped has moves. It is on the line last read or begun. */
  public void reportSkipped(String text) {
    TextLine.of(text).reportSkipped(warnings, lastLine);
  }

  public void beginRecord() {
    recordLine = line;
    lastLine = line;
    recordSize = 0;
  }

  /** Says where the present record began, for a source that has read past it. */
  public void placeRecord(long firstLine) {
    recordLine = firstLine;
  }

  public long recordLine() {
    return recordLine;
  }

  /** Reads the rest of the line, without its end. */
  public String readLine() throws IOException {
    StringBuilder text = new StringBuilder();
    insideLine = true;
    lastLine = line;
    for (int c = read(); c != '\n' && c != END; c = read()) {
      text.append(c != '\t' && isSpace(c) ? ' ' : (char) c);
    }
    insideLine = false;
    return text.toString();
  }

  /** Moves past the rest of a line that was refused as too long, if there is one. */
  public void finishLine() throws IOException {
    if (insideLine) {
      skipLine();
      insideLine = false;
    }
  }

  /** Begins a record on the next line that is neither blank nor a comment, and returns that. */
  public @Nullable String nextRecordLine() throws IOException {
    finishLine();
    while (!atEnd()) {
      beginRecord();
      String text = Backports.strip(readLine());
      if (!Lines.isBlankOrComment(text)) {
        return text;
      }
      reportSkipped(text);
    }
    return null;
  }

  /** Returns a depth of nested variations, if it is within the limit. */
  public static int checkDepth(int depth) {
    if (depth > DEEPEST_NESTING) {
      throw new FormatFault("variations are nested deeper than the limit of " + DEEPEST_NESTING);
    }
    return depth;
  }

  public FormatFault unexpected(String expected) throws IOException {
    String found = atEnd() ? "the end of the file" : quote(ahead(32));
    return new FormatFault("expected " + expected + ", but found " + found);
  }

  private boolean fill(int wanted) throws IOException {
    if (limit - at < wanted && !ended) {
      System.arraycopy(buffer, at, buffer, 0, limit - at);
      limit -= at;
      at = 0;
      while (limit < wanted && !ended) {
        int count = in.read(buffer, limit, buffer.length - limit);
        ended = count < 0;
        normalise(limit + count);
      }
    }
    return limit - at >= wanted;
  }

  private void normalise(int end) {
    for (int i = limit; i < end; i++) {
      char c = buffer[i];
      if (c != '\uFEFF' && c != DOS_END_OF_FILE && !(c == '\n' && afterReturn)) {
        buffer[limit++] = c == '\r' ? '\n' : c;
      }
      afterReturn = c == '\r';
      if (c == '\uFFFD') {
        warnings.add("some characters could not be decoded, so names may be wrong");
      }
    }
  }
}
