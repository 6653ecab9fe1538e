package io.github.othello4j.core.format.internal.digits;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.notation.Characters;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one board of digits a line, and its label. */
final class DigitsReader implements RecordSource {
  private static final Pattern LABEL = Pattern.compile("[\\s,;|\"](?:(\\+?1)|(-1)|0)(?:\\.0)?$");

  private final TextInput in;
  private @Nullable Side sideToMove;

  DigitsReader(TextInput in) {
    this.in = in;
  }

  @Override
  public void assumeSideToMove(Side side) {
    sideToMove = side;
  }

  @Override
  public @Nullable RecordData next() throws IOException {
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
    return RecordData.of(Game.from(position(cells)), Labels.NONE, outcome);
  }

  /** After digits that run together, a lone one is a label even if the board is a digit short. */
  private static boolean isSetApart(String line, int gap) {
    String before = Lines.unwrap(line.substring(0, gap));
    return before.length() > 1 && Character.isDigit(before.charAt(before.length() - 2));
  }

  private Position position(String cells) {
    if (cells.length() != 64 || !Characters.isAllOf(cells, "012")) {
      throw new FormatFault(
          "a board is 64 digits from 0 to 2, but this is "
              + cells.length()
              + " characters: "
              + Messages.quote(cells));
    }
    if (sideToMove == null) {
      throw FormatFault.noSideToMove(
          "a 64-digit board has no moves and no side to move, and no side was given");
    }
    String letters = cells.replace('0', '-').replace('1', 'O').replace('2', 'X');
    return Position.parse(letters + (sideToMove == Side.BLACK ? 'X' : 'O'));
  }
}
