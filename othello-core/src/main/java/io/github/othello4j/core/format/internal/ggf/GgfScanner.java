package io.github.othello4j.core.format.internal.ggf;

import static io.github.othello4j.core.format.internal.text.TextInput.END;

import io.github.othello4j.core.format.internal.record.Tags;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Splits GGF into games and tags. After damage it goes on at the next {@code (;}. */
final class GgfScanner {
  private final TextInput in;
  private boolean damaged;

  GgfScanner(TextInput in) {
    this.in = in;
  }

  @Nullable Tags next() throws IOException {
    skipToGame();
    if (in.peek() == END) {
      return null;
    }
    in.beginRecord();
    damaged = true;
    if (!atOpening()) {
      throw in.unexpected("a game, which begins with (;");
    }
    in.read();
    in.read();
    Tags tags = new Tags();
    for (in.skipSpace(); in.peek() != ';' || in.peek(1) != ')'; in.skipSpace()) {
      readTag(tags);
    }
    in.read();
    in.read();
    damaged = false;
    return tags;
  }

  /** Archives put a count before the games of a line, and people put words. */
  private void skipToGame() throws IOException {
    for (int c = in.peek(); c != END && !atOpening(); c = in.peek()) {
      if (!damaged && Lines.isComment(in.ahead(3))) {
        in.skipComment();
      } else if (damaged || TextInput.isSpace(c) || Character.isDigit(c)) {
        in.skip();
      } else if (!in.skipOtherText()) {
        return;
      }
    }
  }

  private void readTag(Tags tags) throws IOException {
    StringBuilder name = new StringBuilder();
    while (Character.isLetter(in.peek())) {
      name.append((char) in.read());
    }
    in.skipSpace();
    if (name.length() == 0 || in.peek() != '[') {
      throw in.unexpected(
          "a tag such as B[f5], or the closing ;) after " + tags.moveCount() + " moves");
    }
    in.read();
    StringBuilder value = new StringBuilder();
    boolean comment = name.toString().equalsIgnoreCase("CO");
    while (in.peek() != ']') {
      if (in.peek() == END || atOpening() || (in.peek() == '[' && !comment)) {
        throw in.unexpected("the ] of " + Messages.quote(name + "[" + value));
      }
      value.append((char) in.read());
    }
    in.read();
    tags.add(Tags.normalise(name), value);
  }

  private boolean atOpening() throws IOException {
    return in.peek() == '(' && in.peek(1) == ';';
  }
}
