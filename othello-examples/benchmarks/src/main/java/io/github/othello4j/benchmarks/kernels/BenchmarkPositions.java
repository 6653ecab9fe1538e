package io.github.othello4j.benchmarks.kernels;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Positions to measure on, the same in every run. */
final class BenchmarkPositions {
  private BenchmarkPositions() {}

  /** Successive positions of random games, in each of which the mover can place a disc. */
  static List<Position> ofGames(int count) {
    SplittableRandom random = new SplittableRandom(1);
    List<Position> positions = new ArrayList<>();
    Position position = Position.initial();
    while (positions.size() < count) {
      if (!position.mustPass()) {
        positions.add(position);
      }
      List<Move> moves = position.legalMoves();
      position = position.play(moves.get(random.nextInt(moves.size())));
      position = position.isOver() ? Position.initial() : position;
    }
    return positions;
  }

  /** Positions of different games, with a given number of empty squares. */
  static List<Position> withEmpties(int empties, int count) {
    return ofGames(100 * count).stream()
        .filter(position -> position.emptyCount() == empties)
        .limit(count)
        .toList();
  }
}
