package io.github.othello4j.cli.studies;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A player of the Othello League: an n-tuple network that gives a board's value for Black. */
final class LeagueNetwork {
  /** A longer tuple would need more weights than a file of the allowed size holds. */
  private static final int MAX_LENGTH = 14;

  private static final int MAX_TUPLES = 10_000;

  /** One copy of a tuple. Its copies share their weights. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Tuple(int[] squares, double[] weights) {}

  private final Tuple[] tuples;

  private LeagueNetwork(List<Tuple> tuples) {
    this.tuples = tuples.toArray(Tuple[]::new);
  }

  /** Reads a weighted piece counter: a weight for each square, row by row. */
  static LeagueNetwork readTable(Path file) throws IOException {
    LeagueNumbers numbers = new LeagueNumbers(file);
    List<Tuple> tuples = new ArrayList<>();
    for (int square = 0; square < 64; square++) {
      double weight = numbers.decimal("weight " + (square + 1) + " of 64");
      tuples.add(new Tuple(new int[] {square}, new double[] {-weight, 0, weight}));
    }
    numbers.requireEnd();
    return new LeagueNetwork(tuples);
  }

  /** Reads the number of tuples, and of each its length, copies, squares and weights. */
  static LeagueNetwork readTuples(Path file) throws IOException {
    LeagueNumbers numbers = new LeagueNumbers(file);
    List<Tuple> tuples = new ArrayList<>();
    int count = numbers.whole("the number of tuples", 1, MAX_TUPLES);
    for (int tuple = 1; tuple <= count; tuple++) {
      String of = " of tuple " + tuple;
      int length = numbers.whole("the length" + of, 1, MAX_LENGTH);
      int copies = numbers.whole("the number of copies" + of, 1, 64);
      double[] weights = new double[(int) Math.pow(3, length)];
      for (int copy = 0; copy < copies; copy++) {
        int[] squares = new int[length];
        for (int i = 0; i < length; i++) {
          squares[i] = numbers.whole("a square" + of, 0, 63);
        }
        tuples.add(new Tuple(squares, weights));
      }
      String weight = "a weight" + of;
      for (int i = 0; i < weights.length; i++) {
        weights[i] = numbers.decimal(weight);
      }
    }
    numbers.requireEnd();
    return new LeagueNetwork(tuples);
  }

  /** A tuple's first square is the highest digit in base 3: White 0, empty 1 and Black 2. */
  double value(long black, long white) {
    double sum = 0;
    for (Tuple tuple : tuples) {
      int index = 0;
      for (int square : tuple.squares()) {
        index = 3 * index + 1 + (int) (((black >>> square) & 1) - ((white >>> square) & 1));
      }
      sum += tuple.weights()[index];
    }
    return sum;
  }
}
