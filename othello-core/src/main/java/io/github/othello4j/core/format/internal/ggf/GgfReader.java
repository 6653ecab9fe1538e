package io.github.othello4j.core.format.internal.ggf;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.TreeReader;
import io.github.othello4j.core.format.internal.record.Clock;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Replay;
import io.github.othello4j.core.format.internal.record.Tags;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.CellLexer;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes records of GGF's tags. */
final class GgfReader extends TreeReader {
  private static final List<String> GAMES = List.of("othello", "reversi", "");

  /** The size, and the letters after it: {@code s8r18}, {@code 8a}. */
  private static final Pattern TYPE = Pattern.compile("(?s)s?([0-9]{1,3})?(.*)");

  /** A number of discs or seconds, and in a result the letter for how the game ended. */
  private static final Pattern NUMBER =
      Pattern.compile("([-+]?[0-9]{1,9}(?:[.,][0-9]*)?)(?::[a-z])?");

  private static final int OCTAGON = 88;
  private static final int UNFINISHED = -127;

  GgfReader(TextInput in) {
    super(in);
  }

  @Override
  protected boolean atGame() throws IOException {
    return in.peek() == '(' && in.peek(1) == ';';
  }

  /** Outside a comment, an opening bracket shows that the closing one was lost. */
  @Override
  protected boolean readCharacter(String tag, StringBuilder value) throws IOException {
    if (in.peek() == '[' && !tag.equals("CO")) {
      return false;
    }
    value.append((char) in.read());
    return true;
  }

  @Override
  protected RecordData decode(Tags tags) {
    if (!GAMES.contains(tags.get("GM").toLowerCase(Locale.ROOT))) {
      throw FormatFault.unsupported("the game " + quote(tags.get("GM")));
    }
    Game game = Game.from(start(tags));
    Clock black = clock(tags, "TB");
    Clock white = clock(tags, "TW");
    for (Tags.Tag tag : tags.all()) {
      String[] parts = tag.value().split("/", -1); // The square, its evaluation and the seconds.
      if (tag.isMove()) {
        game = Replay.play(game, tag.side(), parts[0]);
        double seconds = parts.length > 2 ? number(parts[2]) : Double.NaN;
        black = seconds >= 0 && tag.side() == Side.BLACK ? black.afterMove(seconds) : black;
        white = seconds >= 0 && tag.side() == Side.WHITE ? white.afterMove(seconds) : white;
      } else if (tag.name().length() == 1 && MoveLexer.isSquare(parts[0])) {
        throw Replay.failure(game, quote(tag.name()) + " is not a move's colour: expected B or W");
      }
    }
    return RecordData.of(game, labels(tags), outcome(tags)).with(black, white);
  }

  private static Position start(Tags tags) {
    Matcher type = TYPE.matcher(tags.get("TY").toLowerCase(Locale.ROOT));
    boolean anti = type.matches() && type.group(2).contains("a");
    if (type.group(1) != null) {
      checkSize(Integer.parseInt(type.group(1)));
    }
    String board = tags.get("BO");
    int digits = Math.min(3, Characters.skip(board, 0, Characters::isDigit));
    if (digits == 0) {
      throw new FormatFault("the game has no start: expected BO[size cells side]");
    }
    int size = checkSize(Integer.parseInt(board.substring(0, digits)));
    String cells = CellLexer.withoutSpace(board.substring(digits));
    if (cells.length() != size * size + 1) {
      String needed = size * size + " cells and the side to move";
      throw new FormatFault("BO needs " + needed + ", but has " + cells.length() + " characters");
    }
    StringBuilder padded = new StringBuilder(Backports.repeat("#", 64));
    for (int row = 0; row < size; row++) {
      padded.replace(8 * row, 8 * row + size, cells.substring(size * row, size * (row + 1)));
    }
    return Position.parse(padded + cells.substring(size * size) + (anti ? " anti" : ""));
  }

  private static int checkSize(int size) {
    if (size == OCTAGON) {
      throw FormatFault.unsupported("the octagonal board");
    }
    if (size < 3 || size > 8) {
      throw FormatFault.unsupportedBoard(size, size);
    }
    return size;
  }

  private static Labels labels(Tags tags) {
    String date = tags.get("DT");
    boolean unixTime = Characters.isNumber(date) && (date.length() == 9 || date.length() == 10);
    return Labels.of(
        Ggf.unescape(tags.get("PB")),
        Ggf.unescape(tags.get("PW")),
        Ggf.unescape(tags.get("PC")),
        unixTime ? Instant.ofEpochSecond(Long.parseLong(date)).toString() : Ggf.unescape(date));
  }

  /**
   * The number is above zero when Black wins, also in anti-Othello. After a resignation or a
   * timeout it is a penalty, and only its sign is a fact.
   */
  private static Outcome outcome(Tags tags) {
    String text = tags.get("RE").toLowerCase(Locale.ROOT);
    double result = text.isEmpty() || text.startsWith("?") ? UNFINISHED : discs("RE", text);
    if (result == UNFINISHED) {
      return Outcome.UNKNOWN;
    }
    if (result != 0 && (text.endsWith(":r") || text.endsWith(":t"))) {
      return Outcome.wonBySign((int) Math.signum(result));
    }
    double komi = tags.get("KM").isEmpty() ? 0 : discs("KM", tags.get("KM"));
    return Outcome.ofMargin((int) Math.round(result + komi));
  }

  private static Clock clock(Tags tags, String ownTag) {
    return Clock.of(Ggf.unescape(tags.get(tags.has(ownTag) ? ownTag : "TI")));
  }

  private static double discs(String tag, String text) {
    double discs = number(text);
    if (Double.isNaN(discs)) {
      throw new FormatFault(tag + " should be a number of discs, not " + quote(text));
    }
    return discs;
  }

  /** Returns NaN for a text that is no number. */
  private static double number(String text) {
    Matcher number = NUMBER.matcher(text);
    return number.matches() ? Double.parseDouble(number.group(1).replace(',', '.')) : Double.NaN;
  }
}
