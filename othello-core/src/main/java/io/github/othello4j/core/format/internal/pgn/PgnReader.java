package io.github.othello4j.core.format.internal.pgn;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.record.Tags;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.Markup;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.Token;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads PGN. A game ends at its closing result or where the next begins, and is taken in whole
 * before a fault is reported, so that damage costs only that game.
 */
final class PgnReader implements RecordSource {
  private static final Pattern ORDINARY_VARIANT =
      Pattern.compile("(?i)[-?]?|xot|othello|reversi|standard|normal|8x8|random|from position");
  private static final Pattern TAG_END = Pattern.compile("\"\\s*+\\]\\s*+");
  private static final Pattern CURLY_TAG_END = Pattern.compile("[\"\\u201d]\\s*+\\]\\s*+");
  private static final Pattern RESULT =
      Pattern.compile(
          "(?:1/2-1/2|\\u00bd-\\u00bd|(?<![a-hA-H0-9])[0-9]{1,2} ?[-\\u2013] ?[0-9]{1,2}|\\*)$");
  private static final List<String> ONCE_A_GAME = List.of("EVENT", "BLACK", "WHITE", "RESULT");

  private final TextInput in;
  private Tags tags = new Tags();
  private final StringBuilder moves = new StringBuilder();
  private String result = "";
  private @Nullable String fault;
  private boolean inComment;
  private int depth;
  private boolean abandoned;

  PgnReader(TextInput in) {
    this.in = in;
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    in.finishLine();
    while (abandoned && !in.atEnd() && !Markup.TAG_START.matcher(in.peekLine()).lookingAt()) {
      in.skipLine();
    }
    in.skipSpace();
    in.beginRecord();
    tags = new Tags();
    moves.setLength(0);
    fault = null;
    inComment = false;
    depth = 0;
    abandoned = true;
    result = "";
    while (result.isEmpty() && !in.atEnd() && !beginsAnotherGame(in.peekLine())) {
      take(Backports.strip(in.readLine()));
      in.skipSpace();
    }
    abandoned = false;
    if (fault != null || inComment || depth > 0) {
      String open = inComment ? "a comment's {" : "a variation's (";
      throw new FormatFault(fault != null ? fault : open + " is never closed");
    }
    boolean empty = tags.all().isEmpty() && moves.length() == 0 && result.isEmpty();
    return empty ? null : decode();
  }

  /** Move numbers are ignored, since writers disagree on them. */
  private RecordData decode() {
    if (!ORDINARY_VARIANT.matcher(tags.get("VARIANT")).matches()) {
      throw FormatFault.unsupported(quote(tags.get("VARIANT")));
    }
    Position start = tags.get("FEN").isEmpty() ? Position.initial() : Fen.parse(tags.get("FEN"));
    Game game = Game.parse(start + ";" + moves);
    Outcome stated = ResultText.read(tags.get("RESULT"), game, in::warn);
    Labels labels =
        Labels.of(tags.get("BLACK"), tags.get("WHITE"), tags.get("EVENT"), tags.get("DATE"));
    return RecordData.of(game, labels, stated.isKnown() ? stated : ResultText.parse(result, game));
  }

  private boolean beginsAnotherGame(String line) {
    Matcher tag = Markup.TAG_START.matcher(line);
    if (tag.lookingAt()) {
      String name = Tags.normalise(tag.group(1));
      boolean repeated = ONCE_A_GAME.contains(name) && tags.has(name);
      return repeated || inComment || moves.length() > 0;
    }
    boolean untagged = tags.all().isEmpty() && moves.length() > 0;
    return untagged
        && !inComment
        && depth == 0
        && line.startsWith("1.")
        && !line.startsWith("1..")
        && TextLine.of(line).beginsWithRun();
  }

  private void take(String line) throws IOException {
    if (!inComment && Lines.isComment(line)) {
      in.reportSkipped(line);
      return;
    }
    if (!inComment && isBetweenGames(line)) {
      return;
    }
    int at = 0;
    while (!inComment && line.startsWith("[", at)) {
      at = takeTag(line, at);
    }
    String played = Backports.strip(Characters.plain(withoutRemarks(line.substring(at))));
    Matcher closing = RESULT.matcher(played);
    if (!inComment && depth == 0 && closing.find()) {
      result = closing.group();
      played = played.substring(0, closing.start());
    }
    if (!played.isEmpty()) {
      moves.append(played).append(' ');
    }
  }

  /** Whether a line is words that stand before a game or after the last. */
  private boolean isBetweenGames(String line) throws IOException {
    boolean syntax = "[(;".indexOf(Characters.at(line, 0)) >= 0 || line.contains("{");
    if (!tags.all().isEmpty() || moves.length() > 0 || depth > 0 || syntax) {
      return false;
    }
    TextLine text = TextLine.of(line);
    if (text.beginsWithRun() || !text.isOtherText() || !text.hasWord()) {
      return false;
    }
    in.reportSkipped(line);
    in.skipSpace();
    in.beginRecord();
    return true;
  }

  /**
   * A quote ends the value only before a bracket, since not every writer escapes it. A curly one
   * does only where a word processor has been at work.
   */
  private int takeTag(String line, int from) {
    Matcher start = Markup.TAG_START.matcher(line).region(from, line.length());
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
    fault = quote(line.substring(from)) + " is not a [Tag \"value\"]";
    return line.length();
  }

  /** A semicolon begins a comment, unless numbered moves follow it and no words do. */
  private boolean isComment(String rest) {
    TextLine text = TextLine.of(rest);
    boolean numbered = text.tokens().stream().anyMatch(token -> token.is(Token.Kind.MOVE_NUMBER));
    if (numbered && text.beginsWithRun() && !text.hasWord()) {
      return false;
    }
    in.reportSkipped(rest);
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
        depth = TextInput.checkDepth(depth + (c == '(' ? 1 : -1));
        c = ' ';
      }
      played.append(depth == 0 ? c : ' ');
    }
    return played.toString();
  }
}
