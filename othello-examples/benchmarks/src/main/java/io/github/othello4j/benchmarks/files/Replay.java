package io.github.othello4j.benchmarks.files;

import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Times reading game files, every move checked. Compare it with {@code othello perft 11}. */
public final class Replay {
  private static final int ROUNDS = 3;

  private Replay() {}

  /**
   * Reads the files three times on one thread. The first round includes the JIT's warming up.
   *
   * @param files in any format, such as all of WTHOR's
   * @throws IOException if one cannot be read
   */
  public static void main(String[] files) throws IOException {
    if (files.length == 0) {
      System.err.println("usage: Replay FILE...");
      System.exit(2);
    }
    for (int round = 1; round <= ROUNDS; round++) {
      long games = 0;
      long moves = 0;
      long start = System.nanoTime();
      for (String file : files) {
        try (GameReader reader = GameReader.open(Path.of(file))) {
          for (GameRecord record : reader) {
            games++;
            moves += record.game().start().emptyCount() - record.game().position().emptyCount();
          }
        }
      }
      double seconds = (System.nanoTime() - start) / 1e9;
      System.out.printf(
          Locale.ROOT, "round %d: %d games, %d moves in %.3f s%n", round, games, moves, seconds);
    }
  }
}
