package io.github.othello4j.core.format.internal.digits;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.notation.Characters;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One board a line as 64 digits: 0 empty, 1 White, 2 Black. A label may follow: +1 if White won the
 * game, -1 if Black did, 0 for a draw.
 */
public final class Digits extends Format implements Format.Writable {
  /** Half a board is a damaged one. */
  private static final int MIN_DIGITS = 32;

  private static final Pattern LABEL = Pattern.compile("[\\s,;|\"](\\+?1|-1|0)(?:\\.0)?$");

  public Digits() {
    super("digits", "digits", List.of(Detail.RESULT));
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    return NumberLines.digitsOf(text.line()).length() >= MIN_DIGITS
        ? new Claim(Evidence.DIGITS, NumberLines.firstRecord(text), in -> () -> read(in))
        : null;
  }

  private static @Nullable RecordData read(TextInput in) throws IOException {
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
      int sign = Integer.parseInt(label.group(1));
      outcome = sign == 0 ? Outcome.ofMargin(0) : Outcome.wonBySign(-sign);
    }
    if (cells.length() != 64 || !Characters.isAllOf(cells, "012")) {
      String found = cells.length() + " characters: " + quote(cells);
      throw new FormatFault("a board is 64 digits from 0 to 2, but this is " + found);
    }
    Side side =
        in.assumedSide("a 64-digit board has no moves and no side to move, and no side was given");
    String letters = cells.replace('0', '-').replace('1', 'O').replace('2', 'X');
    Position position = Position.parse(letters + (side == Side.BLACK ? 'X' : 'O'));
    return RecordData.of(Game.from(position)).with(outcome);
  }

  /** After digits that run together, a lone one is a label even if the board is a digit short. */
  private static boolean isSetApart(String line, int gap) {
    String before = Lines.unwrap(line.substring(0, gap));
    return Character.isDigit(Characters.at(before, before.length() - 2));
  }

  @Override
  public String write(RecordData record) {
    Position last = record.game().position();
    FormatFault.requireStandard(name(), last.shape());
    String cells = last.toString().substring(0, 64);
    Side winner = record.outcome().winner();
    String label = winner == null ? " 0" : winner == Side.WHITE ? " +1" : " -1";
    return cells.replace('-', '0').replace('O', '1').replace('X', '2')
        + (record.outcome().isKnown() ? label : "");
  }
}
