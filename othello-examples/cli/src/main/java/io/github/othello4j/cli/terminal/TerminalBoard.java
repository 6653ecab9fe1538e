package io.github.othello4j.cli.terminal;

import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Draws the board in ASCII, with the score beside it. A person's legal moves are stars and the last
 * move is in brackets. A hole is {@code #}, so nothing depends on colour.
 */
record TerminalBoard(boolean coloured) {
  // From the 256-colour palette, which themes leave alone.
  private static final String[] FELT = {"48;5;28", "48;5;34"};
  private static final String BLACK = "1;38;5;16";
  private static final String WHITE = "1;38;5;231";
  private static final String MARK = "1;38;5;226";
  private static final String EMPTY = "38;5;22";

  static char symbol(Side side) {
    return side == Side.BLACK ? 'X' : 'O';
  }

  List<String> lines(GameHistory history, GamePlayers players) {
    BoardShape shape = history.position().shape();
    String letters = "    a  b  c  d  e  f  g  h".substring(0, 2 + 3 * shape.columns());
    List<String> lines = new ArrayList<>(List.of(letters));
    int scoreRow = Math.max(0, shape.rows() / 2 - 1);
    for (int row = 0; row < Math.max(2, shape.rows()); row++) {
      StringBuilder line = new StringBuilder(" " + (row + 1) + " ");
      for (int column = 0; column < shape.columns(); column++) {
        line.append(cell(history, players, Square.of(column, row)));
      }
      if (row == scoreRow || row == scoreRow + 1) {
        line.append(score(history.position(), row == scoreRow ? Side.BLACK : Side.WHITE, players));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  private String cell(GameHistory history, GamePlayers players, Square square) {
    Position position = history.position();
    if ((position.shape().squares() & square.bit()) == 0) {
      return " # ";
    }
    Side disc = position.discAt(square).orElse(null);
    if (disc == null) {
      boolean legal =
          players.humans().contains(position.sideToMove()) && position.isLegal(Move.of(square));
      return legal ? paint(" * ", MARK, square) : paint(" . ", EMPTY, square);
    }
    boolean last = history.lastPlacement().filter(Move.of(square)::equals).isPresent();
    String text = last ? "[" + symbol(disc) + "]" : " " + symbol(disc) + " ";
    return paint(text, disc == Side.BLACK ? BLACK : WHITE, square);
  }

  private String paint(String text, String ink, Square square) {
    String felt = FELT[(square.row() + square.column()) % 2];
    return coloured ? "\u001b[" + felt + ";" + ink + "m" + text + "\u001b[0m" : text;
  }

  private static String score(Position position, Side side, GamePlayers players) {
    String name = players.isYou(side) ? "You" : players.name(side);
    return String.format(
        Locale.ROOT, "   %s %s %2d  %s", symbol(side), side, position.count(side), name);
  }
}
