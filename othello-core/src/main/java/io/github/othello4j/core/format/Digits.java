package io.github.othello4j.core.format;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One board a line as 64 digits: 0 empty, 1 White, 2 Black. A label may follow: +1 if White won the
 * game, -1 if Black did, 0 for a draw.
 */
final class Digits implements RecordSource {
  private static final Pattern LABEL = Pattern.compile("[\\s,;|\"](?:(\\+?1)|(-1)|0)(?:\\.0)?$");

  private final TextInput in;
  private @Nullable Side sideToMove;

  Digits(TextInput in) {
    this.in = in;
  }

  @Override
  public GameFormat format() {
    return GameFormat.DIGITS;
  }

  @Override
  public void assumeSideToMove(Side side) {
    sideToMove = side;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    String wrapped = in.nextRecordLine();
    if (wrapped == null) {
      return null;
    }
    String line = Lines.unwrap(wrapped);
    String cells = NumberLines.withoutSeparators(line);
    Outcome outcome = Outcome.UNKNOWN;
    Matcher label = LABEL.matcher(line);
    if (label.find() && (cells.length() > 64 || isSetApart(line, label.start()))) {
      cells = NumberLines.withoutSeparators(line.substring(0, label.start()));
      outcome =
          label.group(1) != null
              ? Outcome.wonBy(Side.WHITE)
              : label.group(2) != null ? Outcome.wonBy(Side.BLACK) : Outcome.ofMargin(0);
    }
    return new GameRecord(Game.from(position(cells)), Labels.NONE, outcome);
  }

  /** After digits that run together, a lone one is a label even if the board is a digit short. */
  private static boolean isSetApart(String line, int gap) {
    String before = Lines.unwrap(line.substring(0, gap));
    return before.length() > 1 && Character.isDigit(before.charAt(before.length() - 2));
  }

  private Position position(String cells) {
    if (!cells.matches("[0-2]{64}")) {
      throw new GameFormatException(
          "a board is 64 digits from 0 to 2, but this is "
              + cells.length()
              + " characters: "
              + Messages.quote(cells));
    }
    if (sideToMove == null) {
      throw GameFormatException.noSideToMove(
          "a 64-digit board has no moves and no side to move, and no side was given");
    }
    String letters = cells.replace('0', '-').replace('1', 'O').replace('2', 'X');
    return Position.parse(letters + (sideToMove == Side.BLACK ? 'X' : 'O'));
  }

  static String write(GameRecord record) {
    Position last = record.game().position();
    if (!last.shape().equals(BoardShape.STANDARD)) {
      throw GameFormatException.cannotHold("digits", "a " + last.shape() + " board");
    }
    String cells = last.toString().substring(0, 64);
    String label =
        record
            .winner()
            .map(side -> side == Side.WHITE ? " +1" : " -1")
            .orElse(record.margin(Side.BLACK).isPresent() ? " 0" : "");
    return cells.replace('-', '0').replace('O', '1').replace('X', '2') + label;
  }
}
