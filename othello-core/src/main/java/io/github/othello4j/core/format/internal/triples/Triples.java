package io.github.othello4j.core.format.internal.triples;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.internal.Claim;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.Preview;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves as {@code c x y}: 1 for Black or 0 for White, then column and row from 0. */
public final class Triples extends Format implements Format.Writable {
  /** A line that does not begin with an opening move needs this many digits to be a record. */
  private static final int MIN_DIGITS = 32;

  public Triples() {
    super("triples", "triples", Detail.BARE_GAME);
  }

  /** A 64-digit board has no digit above 2, but a few may be damage. */
  @Override
  public @Nullable Claim claim(Preview text) {
    String digits = NumberLines.digitsOf(text.line());
    boolean moves =
        TriplesReader.beginsWithOpening(digits)
            || (digits.length() >= MIN_DIGITS && digits.chars().filter(c -> c > '2').count() > 4);
    return moves
        ? new Claim(Claim.Evidence.DIGITS, NumberLines.firstRecord(text), TriplesReader::new)
        : null;
  }

  @Override
  public String write(RecordData record) {
    Game game = record.game();
    if (!game.start().shape().equals(BoardShape.STANDARD)) {
      throw FormatFault.cannotHold("triples", game.start().shape());
    }
    if (!game.start().equals(Position.initial()) || game.moves().isEmpty()) {
      throw FormatFault.cannotHold("triples", "a custom start or a game without moves");
    }
    List<String> line = new ArrayList<>();
    int colour = 1;
    for (Move move : game.moves()) {
      if (!move.isPass()) {
        line.add(colour + " " + move.square().column() + " " + move.square().row());
      }
      colour = 1 - colour;
    }
    return String.join(", ", line);
  }
}
