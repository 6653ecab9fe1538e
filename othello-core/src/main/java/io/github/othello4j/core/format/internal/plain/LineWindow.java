package io.github.othello4j.core.format.internal.plain;

import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import io.github.othello4j.core.internal.notation.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The next lines of a text: enough of them to hold a diagram and what is said under it. */
final class LineWindow {
  private static final int SIZE = 24;

  /** So many characters on either side of a line break show whether it is inside a move. */
  private static final int CONTEXT = 9;

  private final TextInput in;
  private final List<TextLine> lines = new ArrayList<>();
  private final List<Long> numbers = new ArrayList<>();

  /** Why the line after the window cannot be read. */
  private @Nullable FormatFault fault;

  LineWindow(TextInput in) {
    this.in = in;
  }

  /** Returns the lines from the present one on. They stop before one that is too long. */
  List<TextLine> lines() throws IOException {
    if (fault == null) {
      in.finishLine();
    }
    while (fault == null && lines.size() < SIZE && !in.atEnd()) {
      in.beginRecord();
      numbers.add(in.recordLine());
      try {
        lines.add(TextLine.of(readUnbroken()));
      } catch (FormatFault e) {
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
    FormatFault tooLong = fault;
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

  /** Whether, without the line break, a move that follows a move or a number would span it. */
  private boolean endsInsideMove(StringBuilder line) throws IOException {
    String tail = line.substring(Math.max(0, line.length() - CONTEXT));
    if (!Character.isLetter(Characters.at(tail, tail.length() - 1))) {
      return false;
    }
    String joined = tail + in.ahead(CONTEXT);
    List<Token> tokens = MoveLexer.tokens(joined);
    for (int i = 1; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.start() < tail.length() && token.end() > tail.length()) {
        Token before = tokens.get(i - 1);
        boolean moveNumber = ".)".indexOf(Characters.at(joined, tail.length() + 1)) >= 0;
        return token.isMove()
            && (before.isMove() || before.isNumber())
            && !(moveNumber && token.is(Token.Kind.SQUARE));
      }
    }
    return false;
  }
}
