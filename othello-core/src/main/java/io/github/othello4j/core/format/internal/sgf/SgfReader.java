package io.github.othello4j.core.format.internal.sgf;

import static io.github.othello4j.core.format.internal.text.TextInput.END;
import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.internal.TreeReader;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Replay;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.record.Tags;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a record of the main line of each game, with squares as f5 or as fe. */
final class SgfReader extends TreeReader {
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,3})(?::([0-9]{1,3}))?");
  private static final List<String> SETUP = List.of("AB", "AW", "AE");

  /** Only a game's first node has these, so they tell a new game from a variation. */
  private static final Pattern ROOT = Pattern.compile("(?i)\\(\\s*+;\\s*+(?:FF|GM|SZ|AP|CA)\\[");

  private @Nullable String firstCharset;

  SgfReader(TextInput in) {
    super(in);
  }

  @Override
  protected boolean atGame() throws IOException {
    return in.peek() == '(' && ROOT.matcher(in.ahead(16)).lookingAt();
  }

  /** A backslash escapes the next character, and hides a line break. */
  @Override
  protected boolean readCharacter(String tag, StringBuilder value) throws IOException {
    boolean escaped = in.peek() == '\\';
    if (escaped) {
      in.read();
    }
    int c = in.read();
    if (c != END && !(escaped && c == '\n')) {
      value.append((char) c);
    }
    return true;
  }

  @Override
  protected RecordData decode(Tags tags) {
    if (!tags.get("GM").isEmpty() && !tags.get("GM").equals("2")) {
      throw FormatFault.unsupported("the game GM[" + quote(tags.get("GM")) + "]; Othello is 2");
    }
    firstCharset = firstCharset == null ? tags.get("CA") : firstCharset;
    if (tags.has("CA") && !tags.get("CA").equalsIgnoreCase(firstCharset)) {
      in.warnings().add("its games name different charsets, and all are read in one");
    }
    Game game = Game.from(start(tags));
    for (Tags.Tag tag : tags.all()) {
      if (tag.isMove()) {
        game = Replay.play(game, tag.side(), algebraic(tag.value()));
      }
    }
    Labels labels = Labels.of(tags.get("PB"), tags.get("PW"), tags.get("EV"), tags.get("DT"));
    return RecordData.of(game, labels, outcome(tags, game));
  }

  /** Edax and Cassio may name the wrong winner, so only a forfeit overrules a finished board. */
  private static Outcome outcome(Tags tags, Game game) {
    String result = tags.get("RE");
    boolean forfeit =
        Characters.at(result, 1) == '+' && "RTFrtf".indexOf(Characters.at(result, 2)) >= 0;
    boolean doubtful =
        game.position().isOver() || tags.get("AP").toLowerCase(Locale.ROOT).startsWith("cassio");
    if (doubtful && !forfeit) {
      return Outcome.UNKNOWN;
    }
    return result.equals("0") ? Outcome.ofMargin(0) : ResultText.parse(result, game);
  }

  private static Position start(Tags tags) {
    BoardShape shape = shape(tags.get("SZ"));
    Position usual = Position.initial(shape);
    boolean setUp = tags.has("AB") || tags.has("AW");
    long black = setUp ? 0 : usual.discs(Side.BLACK);
    long white = setUp ? 0 : usual.discs(Side.WHITE);
    boolean moved = false;
    for (Tags.Tag tag : tags.all()) {
      moved |= tag.isMove();
      long squares = SETUP.contains(tag.name()) ? rectangle(tag.value()) : 0;
      if (moved && squares != 0) {
        throw new FormatFault("discs are set up in the middle of the game");
      }
      black = tag.name().equals("AB") ? black | squares : black & ~squares;
      white = tag.name().equals("AW") ? white | squares : white & ~squares;
    }
    Position blackFirst = Position.of(black, white, Side.BLACK, shape);
    return firstSide(tags, blackFirst.equals(usual)) == Side.BLACK
        ? blackFirst
        : Position.of(white, black, Side.WHITE, shape);
  }

  private static Side firstSide(Tags tags, boolean usualStart) {
    for (Tags.Tag tag : tags.all()) {
      if (tag.name().equals("PL") && List.of("b", "w", "B", "W").contains(tag.value())) {
        return tag.value().equalsIgnoreCase("B") ? Side.BLACK : Side.WHITE;
      }
      if (tag.isMove()) {
        return usualStart ? Side.BLACK : tag.side();
      }
    }
    if (!usualStart) {
      throw new FormatFault("the position has no side to move: add PL[B] or PL[W]");
    }
    return Side.BLACK;
  }

  private static BoardShape shape(String text) {
    Matcher size = SIZE.matcher(text.isEmpty() ? "8" : text);
    if (!size.matches()) {
      throw new FormatFault("SZ should be a board size, not " + quote(text));
    }
    int columns = Integer.parseInt(size.group(1));
    int rows = size.group(2) == null ? columns : Integer.parseInt(size.group(2));
    if (Math.min(columns, rows) < 3 || Math.max(columns, rows) > 8) {
      throw FormatFault.unsupportedBoard(columns, rows);
    }
    return BoardShape.of(columns, rows);
  }

  /** One square, or two opposite corners with a colon between them. */
  private static long rectangle(String text) {
    if (text.isEmpty()) {
      return 0;
    }
    int colon = text.indexOf(':');
    Square from = square(colon < 0 ? text : text.substring(0, colon));
    Square to = square(text.substring(colon + 1));
    long squares = 0;
    for (Square square : Square.values()) {
      if ((square.row() - from.row()) * (square.row() - to.row()) <= 0
          && (square.column() - from.column()) * (square.column() - to.column()) <= 0) {
        squares |= square.bit();
      }
    }
    return squares;
  }

  private static Square square(String text) {
    String name = algebraic(text);
    if (!MoveLexer.isSquare(name)) {
      throw new FormatFault(quote(text) + " is not a square to set up");
    }
    return Move.parse(name).square();
  }

  private static String algebraic(String value) {
    String name = value.toLowerCase(Locale.ROOT);
    if (name.isEmpty() || name.equals("tt")) {
      return "pass";
    }
    boolean letters = name.length() == 2 && Characters.isAllOf(name, "abcdefgh");
    return letters ? name.substring(0, 1) + (name.charAt(1) - 'a' + 1) : name;
  }
}
