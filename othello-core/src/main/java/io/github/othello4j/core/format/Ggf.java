package io.github.othello4j.core.format;

import static io.github.othello4j.core.format.GameFormatException.unsupported;
import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Notation;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Generic Game Format: {@code (;GM[Othello]...BO[8 ...]B[f5]W[d6];)}. */
final class Ggf implements RecordSource {
  private static final Pattern TYPE = Pattern.compile("s?([0-9]{1,3})?(.*)");
  private static final Pattern BOARD = Pattern.compile("(?s)([0-9]{1,3})(.*)");
  private static final Pattern NUMBER =
      Pattern.compile("([-+]?[0-9]{1,3}(?:[.,][0-9]*)?)(?::([a-z]))?");
  private static final int UNFINISHED = -127;

  /** GGF has no escapes, and to other programs a backslash would not hide a bracket. */
  private static final List<String> ESCAPES = List.of("%25", "%5B", "%5D", "%3B");

  private static final String ESCAPED = "%[];";

  private final GgfScanner scanner;

  Ggf(TextInput in) {
    scanner = new GgfScanner(in);
  }

  @Override
  public GameFormat format() {
    return GameFormat.GGF;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    Tags tags = scanner.next();
    if (tags == null) {
      return null;
    }
    checkVariant(tags);
    Replay replay = new Replay(start(tags.get("BO")));
    for (Tags.Tag tag : tags.all()) {
      if (tag.isMove()) {
        Move move = replay.parse(tag.value().split("/", 2)[0]);
        replay.play(tag.side(), move);
      } else if (tag.name().length() == 1 && tag.value().matches("(?is)[a-h][1-8](?:/.*)?")) {
        throw replay.failure(quote(tag.name()) + " is not a move's colour: expected B or W");
      }
    }
    String date = tags.get("DT");
    if (date.matches("[0-9]{9,10}")) {
      date = Instant.ofEpochSecond(Long.parseLong(date)).toString();
    }
    Labels labels =
        Labels.of(
            unescape(tags.get("PB")),
            unescape(tags.get("PW")),
            unescape(tags.get("PC")),
            unescape(date));
    return new GameRecord(replay.game(), labels, outcome(tags));
  }

  private static void checkVariant(Tags tags) {
    if (!tags.get("GM").matches("(?i)othello|reversi|")) {
      throw unsupported("the game " + quote(tags.get("GM")));
    }
    Matcher type = TYPE.matcher(tags.get("TY").toLowerCase(Locale.ROOT));
    if (type.matches()) {
      if (type.group(2).contains("a")) {
        throw unsupported("anti-Othello, in which the fewest discs win");
      }
      if (type.group(1) != null) {
        checkSize(Integer.parseInt(type.group(1)));
      }
    }
  }

  private static void checkSize(int size) {
    if (size < 3 || size > 8) {
      throw unsupported(size == 88 ? "the octagonal board" : "a " + size + "x" + size + " board");
    }
  }

  private static Position start(String value) {
    Matcher board = BOARD.matcher(value);
    if (!board.matches()) {
      throw new GameFormatException("the game has no start: expected BO[size cells side]");
    }
    int size = Integer.parseInt(board.group(1));
    checkSize(size);
    String cells = Notation.plain(board.group(2)).replaceAll("\\s", "");
    if (cells.length() != size * size + 1) {
      throw new GameFormatException(
          "BO needs "
              + size * size
              + " cells and the side to move, but has "
              + cells.length()
              + " characters");
    }
    StringBuilder padded =
        new StringBuilder(Backports.repeat("#", 64)).append(cells.charAt(size * size));
    for (int row = 0; row < size; row++) {
      padded.replace(8 * row, 8 * row + size, cells.substring(size * row, size * (row + 1)));
    }
    return Position.parse(padded.toString());
  }

  /** After a resignation or a timeout, the number is a penalty and only its sign is a fact. */
  private static Outcome outcome(Tags tags) {
    String text = tags.get("RE").toLowerCase(Locale.ROOT);
    if (text.isEmpty() || text.startsWith("?")) {
      return Outcome.UNKNOWN;
    }
    double result = number("RE", text);
    if (result == UNFINISHED) {
      return Outcome.UNKNOWN;
    }
    if (result != 0 && (text.endsWith(":r") || text.endsWith(":t"))) {
      return Outcome.wonBy(result > 0 ? Side.BLACK : Side.WHITE);
    }
    double komi = tags.get("KM").isEmpty() ? 0 : number("KM", tags.get("KM"));
    return Outcome.ofMargin(Outcome.checked((int) Math.round(result + komi)));
  }

  private static double number(String tag, String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      throw new GameFormatException(tag + " should be a number of discs, not " + quote(text));
    }
    return Double.parseDouble(number.group(1).replace(',', '.'));
  }

  /** Writes only the tags that NBoard accepts, on one line. */
  static String write(GameRecord record) {
    Position start = record.game().start();
    BoardShape shape = start.shape();
    if (shape.columns() != shape.rows()) {
      throw GameFormatException.cannotHold("ggf", "a " + shape + " board");
    }
    Labels labels = record.labels();
    StringBuilder text = new StringBuilder("(;GM[Othello]");
    text.append("PC[").append(escape(labels.event())).append(']');
    if (!labels.date().isEmpty()) {
      text.append("DT[").append(escape(labels.date())).append(']');
    }
    text.append("PB[").append(escape(labels.black())).append(']');
    text.append("PW[").append(escape(labels.white())).append(']');
    text.append("RE[").append(result(record)).append("]TI[0]TY[").append(shape.rows());
    text.append("]BO[").append(shape.rows()).append(' ');
    text.append(start.toString().replace("#", "").replace('X', '*')).append(']');
    Side side = start.sideToMove();
    for (Move move : record.game().moves()) {
      text.append(side == Side.BLACK ? "B[" : "W[");
      text.append(move.isPass() ? "PA" : move.square().name()).append(']');
      side = side.opponent();
    }
    return text.append(";)").toString();
  }

  private static String result(GameRecord record) {
    if (record.margin(Side.BLACK).isPresent()) {
      return String.format(Locale.ROOT, "%+d.000", record.margin(Side.BLACK).getAsInt());
    }
    return record.winner().map(side -> side == Side.BLACK ? "+64.000:r" : "-64.000:r").orElse("?");
  }

  private static String escape(String label) {
    String text = label;
    for (int i = 0; i < ESCAPES.size(); i++) {
      text = text.replace(ESCAPED.substring(i, i + 1), ESCAPES.get(i));
    }
    return text;
  }

  private static String unescape(String value) {
    String text = value;
    for (int i = ESCAPES.size() - 1; i >= 0; i--) {
      text = text.replace(ESCAPES.get(i), ESCAPED.substring(i, i + 1));
    }
    return text;
  }
}
