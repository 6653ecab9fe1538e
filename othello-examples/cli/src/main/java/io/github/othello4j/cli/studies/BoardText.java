package io.github.othello4j.cli.studies;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Small boards as compact text. */
final class BoardText {
  private static final int LINE_WIDTH = 80;
  private static final int GAP = 3;

  private BoardText() {}

  /** Such as {@code [3, 11]}: Black's discs, then White's. */
  static String discs(Position position) {
    return "[" + position.count(Side.BLACK) + ", " + position.count(Side.WHITE) + "]";
  }

  static List<String> rows(Position position) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < position.shape().rows(); row++) {
      StringJoiner cells = new StringJoiner(" ");
      for (int column = 0; column < position.shape().columns(); column++) {
        Optional<Side> disc = position.discAt(Square.of(column, row));
        cells.add(disc.map(side -> side == Side.BLACK ? "X" : "O").orElse("."));
      }
      rows.add(cells.toString());
    }
    return rows;
  }

  /** Every board of a game, side by side, each under the move that made it. */
  static String diagrams(Game game) {
    List<List<String>> frames = new ArrayList<>();
    List<Position> positions = game.positions();
    for (int ply = 0; ply < positions.size(); ply++) {
      List<String> frame = rows(positions.get(ply));
      String mover = positions.get(ply).sideToMove() == Side.BLACK ? "O " : "X ";
      frame.add(0, ply == 0 ? "start" : mover + game.moves().get(ply - 1));
      frames.add(frame);
    }
    int width = 2 * game.start().shape().columns() - 1 + GAP;
    int perRow = LINE_WIDTH / width;
    StringJoiner strips = new StringJoiner("\n");
    for (int first = 0; first < frames.size(); first += perRow) {
      strips.add(strip(frames.subList(first, Math.min(frames.size(), first + perRow)), width));
    }
    return strips.toString();
  }

  private static String strip(List<List<String>> frames, int width) {
    StringBuilder strip = new StringBuilder();
    for (int row = 0; row < frames.get(0).size(); row++) {
      StringBuilder line = new StringBuilder();
      for (List<String> frame : frames) {
        line.append(frame.get(row)).append(" ".repeat(width - frame.get(row).length()));
      }
      strip.append(line.toString().stripTrailing()).append('\n');
    }
    return strip.toString();
  }
}
