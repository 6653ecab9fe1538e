package io.github.othello4j.cli.studies;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A board, and the top left square of its four starting discs. */
record StartPosition(BoardShape shape, Square block) {
  /** Rody's results, and Feinstein's for 6×6, as Black's and White's discs. */
  private static final Map<String, List<Integer>> PUBLISHED =
      Map.of(
          "3x3 a1", List.of(0, 9),
          "3x3 b1", List.of(9, 0),
          "3x3 a2", List.of(9, 0),
          "3x3 b2", List.of(0, 9),
          "4x4 a1", List.of(0, 16),
          "4x4 c1", List.of(16, 0),
          "4x4 b2", List.of(3, 11),
          "4x4 a3", List.of(16, 0),
          "4x4 c3", List.of(0, 16),
          "6x6 c3", List.of(16, 20));

  static StartPosition centre(BoardShape shape) {
    return new StartPosition(shape, Square.of(shape.columns() / 2 - 1, shape.rows() / 2 - 1));
  }

  static List<StartPosition> all(BoardShape shape) {
    List<StartPosition> starts = new ArrayList<>();
    for (int row = 0; row + 1 < shape.rows(); row++) {
      for (int column = 0; column + 1 < shape.columns(); column++) {
        starts.add(new StartPosition(shape, Square.of(column, row)));
      }
    }
    return starts;
  }

  Position position() {
    return Position.initial(shape, block);
  }

  int squares() {
    return shape.columns() * shape.rows();
  }

  Optional<List<Integer>> published() {
    return Optional.ofNullable(PUBLISHED.get(shape + " " + block));
  }

  /** Where the block lies, in words. */
  String place() {
    String vertical = block.row() == 0 ? "top" : block.row() + 2 == shape.rows() ? "bottom" : "";
    String side =
        block.column() == 0 ? "left" : block.column() + 2 == shape.columns() ? "right" : "";
    String edges = (vertical + " " + side).strip();
    return !edges.isEmpty() ? edges : equals(centre(shape)) ? "centre" : "inner";
  }

  @Override
  public String toString() {
    return shape + ", block at " + block + " (" + place() + ")";
  }
}
