package io.github.othello4j.core.format.internal.digits;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.Claim;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.Preview;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One board a line as 64 digits: 0 empty, 1 White, 2 Black. A label may follow: +1 if White won the
 * game, -1 if Black did, 0 for a draw.
 */
public final class Digits extends Format implements Format.Writable {
  /** Half a board is a damaged one. */
  private static final int MIN_DIGITS = 32;

  public Digits() {
    super("digits", "digits", List.of(Detail.RESULT));
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    return NumberLines.digitsOf(text.line()).length() >= MIN_DIGITS
        ? new Claim(Claim.Evidence.DIGITS, NumberLines.firstRecord(text), DigitsReader::new)
        : null;
  }

  @Override
  public String write(RecordData record) {
    Position last = record.game().position();
    if (!last.shape().equals(BoardShape.STANDARD)) {
      throw FormatFault.cannotHold("digits", last.shape());
    }
    String cells = last.toString().substring(0, 64);
    Side winner = record.outcome().winner();
    String label = winner == null ? " 0" : winner == Side.WHITE ? " +1" : " -1";
    return cells.replace('-', '0').replace('O', '1').replace('X', '2')
        + (record.outcome().isKnown() ? label : "");
  }
}
