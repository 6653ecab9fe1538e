package io.github.othello4j.core.format.internal;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Tags;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.TextLine;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads games of the form {@code (;NAME[value]...)}, as the tags of each one's main line. After
 * damage it goes on at the next game.
 */
public abstract class TreeReader implements RecordSource {
  private static final Pattern TREE_OPENS = Pattern.compile("\\(\\s*+(?:;|$)");

  protected final TextInput in;
  private boolean damaged;

  /** Whether the last game began with the mark of a game, and not just with a bracket. */
  private boolean marked = true;

  protected TreeReader(TextInput in) {
    this.in = in;
  }

  /** Whether the text is at the mark of a game, which no variation or value has. */
  protected abstract boolean atGame() throws IOException;

  /**
   * Reads the next character of a tag's value, with any escape.
   *
   * @return false, having read nothing, if it cannot be part of the value
   */
  protected abstract boolean readCharacter(String tag, StringBuilder value) throws IOException;

  protected abstract RecordData decode(Tags tags);

  @Override
  public final boolean mayBeForfeit(Outcome stated) {
    return stated.margin() == null;
  }

  @Override
  public final @Nullable RecordData next() throws IOException {
    skipToGame();
    if (in.atEnd()) {
      return null;
    }
    in.beginRecord();
    damaged = true;
    if (in.peek() != '(') {
      throw in.unexpected("a game, which begins with (;");
    }
    marked = atGame();
    Tags tags = readTree();
    damaged = false;
    return decode(tags);
  }

  /** Comments, words and an archive's count of games may stand before a game. */
  private void skipToGame() throws IOException {
    while (damaged && !in.atEnd() && !(marked ? atGame() : in.peek() == '(')) {
      in.skip();
    }
    for (in.skipSpace(); !in.atEnd(); in.skipSpace()) {
      String line = in.peekLine();
      boolean comment = Lines.isComment(line);
      String text = comment ? line : TREE_OPENS.split(line, 2)[0];
      if (text.isEmpty() || !(comment || TextLine.of(text).isOtherText())) {
        return;
      }
      in.beginRecord();
      in.reportSkipped(text);
      for (int i = 0; (comment || i < text.length()) && in.peek() != '\n' && !in.atEnd(); i++) {
        in.skip();
      }
    }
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
        readTag(current);
      } else if (c == ';' || c == ')' || (c == '(' && !atGame())) {
        in.read();
        depth = TextInput.checkDepth(depth + (c == '(' ? 1 : c == ')' ? -1 : 0));
        current = c == ')' ? new Tags() : current;
      } else {
        throw in.unexpected(
            "a tag such as B[f5], or the closing ) after " + mainLine.moveCount() + " moves");
      }
    }
    return mainLine;
  }

  private void readTag(Tags tags) throws IOException {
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
      StringBuilder value = new StringBuilder();
      in.read();
      while (in.peek() != ']') {
        if (in.atEnd() || atGame() || !readCharacter(name, value)) {
          throw in.unexpected("the ] of " + quote(name + "[" + value));
        }
      }
      in.read();
      tags.add(name, value);
    }
  }
}
