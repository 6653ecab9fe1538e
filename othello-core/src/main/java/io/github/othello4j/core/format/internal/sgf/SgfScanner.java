package io.github.othello4j.core.format.internal.sgf;

import static io.github.othello4j.core.format.internal.text.TextInput.END;

import io.github.othello4j.core.format.internal.record.Tags;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits SGF into games, and keeps the properties of each one's main line. */
final class SgfScanner {
  /** Only a game's first node has these, so they tell a new game from a variation. */
  private static final Pattern ROOT = Pattern.compile("(?i)\\(\\s*+;\\s*+(?:FF|GM|SZ|AP|CA)\\[");

  private final TextInput in;
  private boolean damaged;
  private boolean marksRoots;

  SgfScanner(TextInput in) {
    this.in = in;
  }

  @Nullable Tags next() throws IOException {
    while (damaged && in.peek() != END && !(marksRoots ? atRoot() : in.peek() == '(')) {
      in.skip();
    }
    for (in.skipSpace(); in.peek() != END; in.skipSpace()) {
      if (Lines.isComment(in.ahead(3))) {
        in.skipComment();
      } else if (!in.skipOtherText()) {
        break;
      }
    }
    if (in.peek() == END) {
      return null;
    }
    in.beginRecord();
    damaged = true;
    if (in.peek() != '(') {
      throw in.unexpected("a game, which begins with (;");
    }
    marksRoots = atRoot();
    Tags tags = readTree();
    damaged = false;
    return tags;
  }

  /** The main line takes the first branch at each fork, so it ends at the first ). */
  private Tags readTree() throws IOException {
    Tags mainLine = new Tags();
    Tags current = mainLine;
    in.read();
    for (int depth = 1; depth > 0; ) {
      in.skipSpace();
      int c = in.peek();
      if (Character.isLetter(c)) {
        readProperty(current);
      } else if (c == ';') {
        in.read();
      } else if (c == ')') {
        in.read();
        depth--;
        current = new Tags();
      } else if (c == '(' && !atRoot()) {
        in.read();
        if (++depth > TextInput.DEEPEST_NESTING) {
          throw TextInput.tooDeep();
        }
      } else {
        throw in.unexpected("a property or the closing ) after " + mainLine.moveCount() + " moves");
      }
    }
    return mainLine;
  }

  private void readProperty(Tags tags) throws IOException {
    StringBuilder letters = new StringBuilder();
    while (Character.isLetter(in.peek())) {
      letters.append((char) in.read());
    }
    String name = Tags.normalise(letters);
    in.skipSpace();
    if (in.peek() != '[') {
      throw in.unexpected("a value in brackets after " + tags.moveCount() + " moves");
    }
    for (; in.peek() == '['; in.skipSpace()) {
      tags.add(name, readValue());
    }
  }

  private String readValue() throws IOException {
    StringBuilder value = new StringBuilder();
    in.read();
    while (in.peek() != ']') {
      if (in.peek() == END || atRoot()) {
        throw in.unexpected("the ] of " + Messages.quote("[" + value));
      }
      boolean escaped = in.peek() == '\\';
      if (escaped) {
        in.read();
      }
      int c = in.read();
      if (c != END && !(escaped && c == '\n')) {
        value.append((char) c);
      }
    }
    in.read();
    return value.toString();
  }

  private boolean atRoot() throws IOException {
    return in.peek() == '(' && ROOT.matcher(in.ahead(16)).lookingAt();
  }
}
