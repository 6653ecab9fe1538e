package io.github.othello4j.core.format.internal.triples;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Replay;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.notation.Characters;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads triples. A line holds a game, or one move of it. */
final class TriplesReader implements RecordSource {
  private static final Set<String> OPENINGS = Set.of("132", "123", "154", "145");

  private final TextInput in;

  TriplesReader(TextInput in) {
    this.in = in;
  }

  static boolean beginsWithOpening(String digits) {
    return digits.length() >= 3 && OPENINGS.contains(digits.substring(0, 3));
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    String line = in.nextRecordLine();
    if (line == null) {
      return null;
    }
    String first = NumberLines.withoutSeparators(line);
    String digits = first.length() > 4 ? first : column(first);
    Game game = Game.initial();
    for (int at = 0; at < digits.length() || at == 0; at += 3) {
      String triple = digits.substring(at, Math.min(at + 3, digits.length()));
      if (triple.length() < 3
          || triple.charAt(0) > '1'
          || !Characters.isAllOf(triple, "01234567")) {
        throw Replay.failure(
            game, Messages.quote(triple) + " is not a colour, a column and a row, as in 1 5 4");
      }
      Square square = Square.of(triple.charAt(1) - '0', triple.charAt(2) - '0');
      game = Replay.play(game, triple.charAt(0) == '1' ? Side.BLACK : Side.WHITE, Move.of(square));
    }
    return RecordData.of(game);
  }

  /**
   * Gathers a game of one move a line. The next game begins with an opening move, either after a
   * wider gap than the moves have between them or on a square that this game has used.
   */
  private String column(String first) throws IOException {
    StringBuilder digits = new StringBuilder(first);
    Set<String> used = new HashSet<>(Set.of(first));
    int usualGap = -1;
    while (true) {
      int gap = 0;
      for (;
          in.peek() != TextInput.END && Lines.isBlankOrComment(Backports.strip(in.peekLine()));
          gap++) {
        in.skipLine();
      }
      String next = NumberLines.withoutSeparators(in.peekLine());
      boolean opens =
          OPENINGS.contains(next)
              && (gap > usualGap || used.contains(next) || used.contains("0" + next.substring(1)));
      if (in.peek() == TextInput.END || opens || (next.length() > 4 && beginsWithOpening(next))) {
        return digits.toString();
      }
      digits.append(NumberLines.withoutSeparators(in.readLine()));
      used.add(next);
      usualGap = usualGap < 0 ? gap : usualGap;
    }
  }
}
