package io.github.othello4j.core.format;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Moves as {@code c x y}: 1 for Black or 0 for White, then column and row from 0. A line holds a
 * game, or one move of it.
 */
final class Triples implements RecordSource {
  private static final Set<String> OPENINGS = Set.of("132", "123", "154", "145");

  private final TextInput in;

  Triples(TextInput in) {
    this.in = in;
  }

  static boolean beginsWithOpening(String digits) {
    return digits.length() >= 3 && OPENINGS.contains(digits.substring(0, 3));
  }

  @Override
  public GameFormat format() {
    return GameFormat.TRIPLES;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
    String line = in.nextRecordLine();
    if (line == null) {
      return null;
    }
    String first = NumberLines.withoutSeparators(line);
    String digits = first.length() > 4 ? first : column(first);
    Replay replay = new Replay(Position.initial());
    for (int at = 0; at < digits.length() || at == 0; at += 3) {
      String triple = digits.substring(at, Math.min(at + 3, digits.length()));
      if (!triple.matches("[01][0-7][0-7]")) {
        throw replay.failure(
            Messages.quote(triple) + " is not a colour, a column and a row, as in 1 5 4");
      }
      Square square = Square.of(triple.charAt(1) - '0', triple.charAt(2) - '0');
      replay.play(triple.charAt(0) == '1' ? Side.BLACK : Side.WHITE, Move.of(square));
    }
    return GameRecord.of(replay.game());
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

  static String write(GameRecord record) {
    if (!record.game().start().equals(Position.initial()) || record.game().moves().isEmpty()) {
      throw GameFormatException.cannotHold("triples", "a custom start or a game without moves");
    }
    List<String> line = new ArrayList<>();
    int colour = 1;
    for (Move move : record.game().moves()) {
      if (!move.isPass()) {
        line.add(colour + " " + move.square().column() + " " + move.square().row());
      }
      colour = 1 - colour;
    }
    return String.join(", ", line);
  }
}
