package io.github.othello4j.core.format.internal.pgn;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.Characters;
import java.util.List;
import java.util.regex.Pattern;

/** A start in PGN, as Edax writes it: row 8 first, {@code p} Black, {@code P} White. */
final class Fen {
  private static final Pattern SPACE = Pattern.compile("\\s+");

  private Fen() {}

  static Position parse(String text) {
    String[] fields = SPACE.split(text, 3);
    String[] rows = fields[0].split("/", -1);
    if (rows.length != 8 || fields.length < 2 || !List.of("b", "w", "B", "W").contains(fields[1])) {
      throw new FormatFault("FEN needs eight rows and then the side to move, b or w");
    }
    StringBuilder cells = new StringBuilder();
    for (int row = 8; row >= 1; row--) {
      String spelled = rows[8 - row];
      for (int empties = 1; empties <= 8; empties++) {
        spelled = spelled.replace(Integer.toString(empties), Backports.repeat("-", empties));
      }
      if (spelled.length() != 8 || !Characters.isAllOf(spelled, "-pP")) {
        throw new FormatFault("row " + row + " of the FEN is not eight squares");
      }
      cells.insert(0, spelled.replace('p', 'X').replace('P', 'O'));
    }
    return Position.parse(cells + fields[1]);
  }

  static String write(Position position) {
    String cells = position.toString().replace('X', 'p').replace('O', 'P');
    StringBuilder text = new StringBuilder();
    for (int row = 7; row >= 0; row--) {
      String spelled = cells.substring(8 * row, 8 * row + 8);
      for (int empties = 8; empties >= 1; empties--) {
        spelled = spelled.replace(Backports.repeat("-", empties), Integer.toString(empties));
      }
      text.append(spelled).append(row == 0 ? ' ' : '/');
    }
    return text + (position.sideToMove() == Side.BLACK ? "b" : "w") + " - - 0 1";
  }
}
