package io.github.othello4j.core.format;

import static io.github.othello4j.core.format.GameFormatException.unsupported;
import static io.github.othello4j.core.internal.Messages.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The main line of each game in the Smart Game Format, with squares as f5 or as fe. */
final class Sgf implements RecordSource {
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,3})(?::([0-9]{1,3}))?");
  private static final List<String> SETUP = List.of("AB", "AW", "AE");

  /** A byte order mark overrules CA, which an editor leaves as it was. */
  private static final Pattern CHARSET =
      Pattern.compile(
          "(?s)(?!\\xEF\\xBB\\xBF)(?>(?:[^\\[]*?[\\r\\n])?[ \\t]*+\\(\\s*+;).*?(?<![A-Z])CA\\[([^\\]]{1,40})\\]");

  private final SgfScanner scanner;
  private final Warnings warnings;
  private @Nullable String firstCharset;

  Sgf(TextInput in) {
    scanner = new SgfScanner(in);
    warnings = in.warnings();
  }

  /** Returns the charset that the first game names in its CA property. */
  static Optional<Charset> declaredCharset(byte[] head, Warnings warnings) {
    Matcher declared = CHARSET.matcher(new String(head, ISO_8859_1));
    if (!declared.lookingAt()) {
      return Optional.empty();
    }
    try {
      return Optional.of(Charset.forName(declared.group(1).trim()));
    } catch (IllegalArgumentException e) {
      warnings.add("CA names the unknown charset " + quote(declared.group(1)));
      return Optional.empty();
    }
  }

  @Override
  public GameFormat format() {
    return GameFormat.SGF;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    Tags tags = scanner.next();
    if (tags == null) {
      return null;
    }
    if (!tags.get("GM").matches("2|")) {
      throw unsupported("the game GM[" + quote(tags.get("GM")) + "]; Othello is 2");
    }
    firstCharset = firstCharset == null ? tags.get("CA") : firstCharset;
    if (tags.has("CA") && !tags.get("CA").equalsIgnoreCase(firstCharset)) {
      warnings.add("its games name different charsets, and all are read in one");
    }
    Replay replay = new Replay(start(tags));
    for (Tags.Tag tag : tags.all()) {
      if (tag.isMove()) {
        replay.play(tag.side(), replay.parse(algebraic(tag.value())));
      }
    }
    Labels labels = Labels.of(tags.get("PB"), tags.get("PW"), tags.get("EV"), tags.get("DT"));
    return new GameRecord(replay.game(), labels, outcome(tags, replay.game().position()));
  }

  /** Edax and Cassio may name the wrong winner, so only a forfeit overrules a finished board. */
  private static Outcome outcome(Tags tags, Position last) {
    String result = tags.get("RE");
    boolean forfeit = result.matches("(?i)[bw]\\+[rtf].*");
    boolean doubtful = last.isOver() || tags.get("AP").matches("(?i)cassio.*");
    if (doubtful && !forfeit) {
      return Outcome.UNKNOWN;
    }
    return result.equals("0") ? Outcome.ofMargin(0) : Outcome.parse(result);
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
        throw new GameFormatException("discs are set up in the middle of the game");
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
      if (tag.name().equals("PL") && tag.value().matches("[bwBW]")) {
        return tag.value().equalsIgnoreCase("B") ? Side.BLACK : Side.WHITE;
      }
      if (tag.isMove()) {
        return usualStart ? Side.BLACK : tag.side();
      }
    }
    if (!usualStart) {
      throw new GameFormatException("the position has no side to move: add PL[B] or PL[W]");
    }
    return Side.BLACK;
  }

  private static BoardShape shape(String text) {
    Matcher size = SIZE.matcher(text.isEmpty() ? "8" : text);
    if (!size.matches()) {
      throw new GameFormatException("SZ should be a board size, not " + quote(text));
    }
    int columns = Integer.parseInt(size.group(1));
    int rows = size.group(2) == null ? columns : Integer.parseInt(size.group(2));
    if (Math.min(columns, rows) < 3 || Math.max(columns, rows) > 8) {
      throw unsupported("a " + columns + "x" + rows + " board");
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
    if (!name.matches("[a-h][1-8]")) {
      throw new GameFormatException(quote(text) + " is not a square to set up");
    }
    return Move.parse(name).square();
  }

  private static String algebraic(String value) {
    String name = value.toLowerCase(Locale.ROOT);
    if (name.isEmpty() || name.equals("tt")) {
      return "pass";
    }
    return name.matches("[a-h]{2}") ? name.substring(0, 1) + (name.charAt(1) - 'a' + 1) : name;
  }
}
