package io.github.othello4j.core.format.internal.triples;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.Replay;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.Preview;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.Characters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves as {@code c x y}: 1 for Black or 0 for White, then column and row from 0. A line holds a
 * game, or one move of it.
 */
public final class Triples extends Format implements Format.Writable {
  /** A line that does not begin with an opening move needs this many digits to be a record. */
  private static final int MIN_DIGITS = 32;

  private static final List<String> OPENINGS = List.of("132", "123", "154", "145");

  public Triples() {
    super("triples", "triples", Detail.BARE_GAME);
  }

  /** A 64-digit board has no digit above 2, but a few may be damage. */
  @Override
  public @Nullable Claim claim(Preview text) {
    String digits = NumberLines.digitsOf(text.line());
    boolean many = digits.length() >= MIN_DIGITS && digits.chars().filter(c -> c > '2').count() > 4;
    return many || beginsWithOpening(digits)
        ? new Claim(Evidence.DIGITS, NumberLines.firstRecord(text), in -> () -> read(in))
        : null;
  }

  private static boolean beginsWithOpening(String digits) {
    return OPENINGS.stream().anyMatch(digits::startsWith);
  }

  private static @Nullable RecordData read(TextInput in) throws IOException {
    String line = in.nextRecordLine();
    if (line == null) {
      return null;
    }
    String first = NumberLines.withoutSeparators(line);
    String digits = first.length() > 4 ? first : readColumn(in, first);
    Game game = Game.initial();
    for (int at = 0; at < digits.length() || at == 0; at += 3) {
      String triple = digits.substring(at, Math.min(at + 3, digits.length()));
      if (triple.length() < 3
          || triple.charAt(0) > '1'
          || !Characters.isAllOf(triple, "01234567")) {
        throw Replay.failure(
            game, quote(triple) + " is not a colour, a column and a row, as in 1 5 4");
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
  private static String readColumn(TextInput in, String first) throws IOException {
    List<String> moves = new ArrayList<>(List.of(first));
    int usualGap = -1;
    while (true) {
      int gap = 0;
      for (; !in.atEnd() && Lines.isBlankOrComment(Backports.strip(in.peekLine())); gap++) {
        in.skipLine();
      }
      String next = NumberLines.withoutSeparators(in.peekLine());
      boolean opens =
          OPENINGS.contains(next)
              && (gap > usualGap
                  || moves.contains(next)
                  || moves.contains("0" + next.substring(1)));
      if (in.atEnd() || opens || (next.length() > 4 && beginsWithOpening(next))) {
        return String.join("", moves);
      }
      moves.add(NumberLines.withoutSeparators(in.readLine()));
      usualGap = usualGap < 0 ? gap : usualGap;
    }
  }

  @Override
  public String write(RecordData record) {
    Game game = record.game();
    FormatFault.requireStandard(name(), game.start().shape());
    if (!game.start().equals(Position.initial()) || game.moves().isEmpty()) {
      throw FormatFault.cannotHold(name(), "a custom start or a game without moves");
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
