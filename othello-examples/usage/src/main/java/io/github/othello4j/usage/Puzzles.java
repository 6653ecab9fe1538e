package io.github.othello4j.usage;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.puzzle.Puzzle;
import io.github.othello4j.search.puzzle.PuzzleFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The puzzles in a game. */
final class Puzzles {
  private Puzzles() {}

  static List<String> in(Engine engine, Game game) {
    List<String> lines = new ArrayList<>();
    // @start region=puzzles
    PuzzleFinder finder = PuzzleFinder.of(engine, 12); // the most empty squares
    for (Puzzle puzzle : finder.find(game)) {
      OptionalInt difficulty = puzzle.difficulty(engine, HumanModel.bundled());
      lines.add(puzzle.position() + " " + puzzle.solution() + " " + difficulty.orElseThrow());
    }
    // @end
    return lines;
  }
}
