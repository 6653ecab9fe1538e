package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Notation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The next lines of a text: enough of them to hold a diagram and what is said under it. */
final class LineWindow {
  static final int SIZE = 24;

  private static final int LONGEST_TAIL = 9;
  private static final Pattern BROKEN_MOVE =
      Pattern.compile(
          "(?i)[0-9][-.,]? ?(?:(?:"
              + Notation.PASS
              + ")?[a-h]\\n[1-8](?![.)0-9])|p\\n[aps]|pa\\nss|pas\\ns)");

  private final TextInput in;
  private final List<TextLine> lines = new ArrayList<>();
  private final List<Long> numbers = new ArrayList<>();

  /** Why the line after the window cannot be read. */
  private @Nullable GameFormatException fault;

  LineWindow(TextInput in) {
    this.in = in;
  }

  /** Returns the lines from the present one on. They stop before one that is too long. */
  List<TextLine> lines() throws IOException {
    if (fault == null) {
      in.finishLine();
    }
    while (fault == null && lines.size() < SIZE && in.peek() != TextInput.END) {
      in.beginRecord();
      numbers.add(in.recordLine());
      try {
        lines.add(new TextLine(readUnbroken()));
      } catch (GameFormatException e) {
        fault = e;
      }
    }
    return lines;
  }

  /** Returns the number of the present line. There must be one, readable or not. */
  long number() {
    return numbers.get(0);
  }

  void drop(int count) {
    lines.subList(0, count).clear();
    numbers.subList(0, count).clear();
  }

  /** With no lines left, throws if that is because the next one is too long. */
  void checkEnd() {
    GameFormatException tooLong = fault;
    if (tooLong != null) {
      in.placeRecord(numbers.remove(0));
      fault = null;
      throw tooLong;
    }
  }

  /** A terminal wraps a line wherever it is full, also in the middle of a move. */
  private String readUnbroken() throws IOException {
    StringBuilder line = new StringBuilder(in.readLine());
    while (endsInsideMove(line)) {
      line.append(in.readLine());
    }
    return line.toString();
  }

  private boolean endsInsideMove(StringBuilder line) throws IOException {
    int length = line.length();
    return length > 0
        && Character.isLetter(line.charAt(length - 1))
        && BROKEN_MOVE
            .matcher(line.substring(Math.max(0, length - LONGEST_TAIL)) + "\n" + in.ahead(2))
            .find();
  }
}
