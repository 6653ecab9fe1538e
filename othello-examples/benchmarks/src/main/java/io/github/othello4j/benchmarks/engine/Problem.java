package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** A position and its exact score for the side to move, as a file gives them. */
record Problem(Position position, int score) {
  static final int WTHOR_EMPTIES = 24;

  static List<Problem> read(Path file) throws IOException {
    List<Problem> problems = new ArrayList<>();
    try (GameReader reader = GameReader.open(file)) {
      for (GameRecord record : reader) {
        record
            .solvedPosition()
            .filter(position -> !position.isOver())
            .ifPresent(at -> problems.add(new Problem(at, record.solvedScore().orElseThrow())));
      }
    }
    return problems;
  }

  /** The distinct problems with 24 empty squares in a folder of WTHOR files. */
  static List<Problem> ofWthor(Path folder) throws IOException {
    Set<Problem> problems = new LinkedHashSet<>();
    for (Path file : wthorFiles(folder)) {
      problems.addAll(read(file));
    }
    problems.removeIf(problem -> problem.position().emptyCount() != WTHOR_EMPTIES);
    if (problems.isEmpty()) {
      throw new IOException(folder + " has no .wtb file with scores at 24 empty squares");
    }
    return List.copyOf(problems);
  }

  static List<Path> wthorFiles(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().matches("(?i).*\\.wtb")).sorted().toList();
    }
  }

  static List<Problem> sample(List<Problem> all, int count, long seed) {
    List<Problem> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, new Random(seed));
    return shuffled.subList(0, Math.min(count, shuffled.size()));
  }
}
