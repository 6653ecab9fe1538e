package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits PGN into games. One ends at its closing result or where the next begins, and is taken in
 * whole before a fault is reported, so that damage costs only that game.
 */
final class PgnScanner {
  /** A game's tags, and its moves without comments or variations. */
  record Parts(Tags tags, String moves) {}

  static final String RESULT = "1/2-1/2|\\u00bd-\\u00bd|[0-9]{1,2} ?[-\\u2013] ?[0-9]{1,2}|\\*";
  static final Pattern TAG_START = Pattern.compile("\\[\\s*+(\\w++)\\s*+[\"\\u201c]");

  private static final Pattern TAG_END = Pattern.compile("\"\\s*+\\]\\s*+");
  private static final Pattern CURLY_TAG_END = Pattern.compile("[\"\\u201d]\\s*+\\]\\s*+");
  private static final Pattern CLOSED = Pattern.compile("(?:^|\\s)(?:" + RESULT + ")$");
  private static final Pattern FIRST_MOVE = Pattern.compile("1\\.\\s*+[a-hA-H]");
  private static final Pattern NUMBERED_MOVE = Pattern.compile("[0-9]\\. *+[-a-hA-HpP]");
  private static final Pattern OF_PGN = Pattern.compile("^[\\[(;]|\\{");
  private static final Pattern ONCE_A_GAME = Pattern.compile("(?i)event|black|white|result");

  private final TextInput in;
  private Tags tags = new Tags();
  private final StringBuilder moves = new StringBuilder();
  private @Nullable String fault;
  private boolean inComment;
  private int depth;
  private boolean abandoned;

  PgnScanner(TextInput in) {
    this.in = in;
  }

  @Nullable Parts next() throws IOException {
    in.finishLine();
    while (abandoned
        && in.peek() != TextInput.END
        && !TAG_START.matcher(in.peekLine()).lookingAt()) {
      in.skipLine();
    }
    in.skipSpace();
    if (in.peek() == TextInput.END) {
      return null;
    }
    in.beginRecord();
    tags = new Tags();
    moves.setLength(0);
    fault = null;
    inComment = false;
    depth = 0;
    abandoned = true;
    boolean closed = false;
    while (!closed && in.peek() != TextInput.END && !beginsAnotherGame(in.peekLine())) {
      closed = take(Backports.strip(in.readLine()));
      in.skipSpace();
    }
    abandoned = false;
    if (fault == null && (inComment || depth > 0)) {
      fault = inComment ? "a comment's { is never closed" : "a variation's ( is never closed";
    }
    if (fault != null) {
      throw new GameFormatException(fault);
    }
    return tags.all().isEmpty() && moves.length() == 0 ? null : new Parts(tags, moves.toString());
  }

  private boolean beginsAnotherGame(String line) {
    Matcher tag = TAG_START.matcher(line);
    if (tag.lookingAt()) {
      boolean repeated =
          ONCE_A_GAME.matcher(tag.group(1)).matches() && tags.has(Tags.normalise(tag.group(1)));
      return repeated || inComment || moves.length() > 0;
    }
    boolean untagged = tags.all().isEmpty() && moves.length() > 0;
    return untagged && !inComment && depth == 0 && FIRST_MOVE.matcher(line).lookingAt();
  }

  /** Takes in a line, and tells whether it closes the game. */
  private boolean take(String line) throws IOException {
    if (!inComment && Lines.isComment(line)) {
      in.reportComment(line);
      return false;
    }
    if (!inComment && isBetweenGames(line)) {
      return false;
    }
    int at = 0;
    while (!inComment && line.startsWith("[", at)) {
      at = takeTag(line, at);
    }
    String played = Backports.strip(withoutRemarks(line.substring(at)));
    if (!played.isEmpty()) {
      moves.append(played).append(' ');
    }
    return !inComment && depth == 0 && CLOSED.matcher(played).find();
  }

  /** Whether a line is words that stand before a game or after the last. */
  private boolean isBetweenGames(String line) throws IOException {
    if (!tags.all().isEmpty() || moves.length() > 0 || depth > 0 || OF_PGN.matcher(line).find()) {
      return false;
    }
    TextLine text = new TextLine(line);
    if (text.beginsWithRun() || !text.isOtherText() || !Lines.hasWord(line)) {
      return false;
    }
    text.reportSkipped(in.warnings(), in.recordLine());
    in.skipSpace();
    in.beginRecord();
    return true;
  }

  /**
   * A quote ends the value only before a bracket, since not every writer escapes it. A curly one
   * does only where a word processor has been at work.
   */
  private int takeTag(String line, int from) {
    Matcher start = TAG_START.matcher(line).region(from, line.length());
    boolean straight =
        start.lookingAt()
            && line.charAt(start.end() - 1) == '"'
            && TAG_END.matcher(line).find(start.end());
    Matcher end = (straight ? TAG_END : CURLY_TAG_END).matcher(line);
    StringBuilder value = new StringBuilder();
    for (int at = start.lookingAt() ? start.end() : line.length(); at < line.length(); at++) {
      if (end.region(at, line.length()).lookingAt()) {
        tags.add(Tags.normalise(start.group(1)), value);
        return end.end();
      }
      at += line.startsWith("\\\\", at) || line.startsWith("\\\"", at) ? 1 : 0;
      value.append(line.charAt(at));
    }
    fault = Messages.quote(line.substring(from)) + " is not a [Tag \"value\"]";
    return line.length();
  }

  /** A semicolon begins a comment, unless numbered moves follow it and no words do. */
  private boolean isComment(String rest) {
    TextLine text = new TextLine(rest);
    if (text.beginsWithRun() && !Lines.hasWord(rest) && NUMBERED_MOVE.matcher(rest).find()) {
      return false;
    }
    in.reportComment(rest);
    return true;
  }

  private String withoutRemarks(String line) {
    StringBuilder played = new StringBuilder();
    boolean divided = false;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (c == ';' && !inComment) {
        if (!divided && isComment(line.substring(at + 1))) {
          break;
        }
        divided = true;
        c = ' ';
      } else if (inComment || c == '{') {
        inComment = c != '}';
        c = ' ';
      } else if (c == '(' || (c == ')' && depth > 0)) {
        depth += c == '(' ? 1 : -1;
        c = ' ';
      }
      if (depth > TextInput.DEEPEST_NESTING) {
        throw GameFormatException.tooDeep();
      }
      played.append(depth == 0 ? c : ' ');
    }
    return played.toString();
  }
}
