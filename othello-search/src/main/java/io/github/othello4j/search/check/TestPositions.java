package io.github.othello4j.search.check;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.internal.calibration.AnyStart;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * The positions of a check, the same every time. In each the mover can place a disc.
 *
 * @param played every position of a few games, in order
 * @param solved endgames and their exact margins, each with either colour to move
 */
record TestPositions(List<Position> played, Map<Position, Double> solved) {
  private static final int WHOLE_GAMES = 12;
  private static final int GAMES = 100;
  private static final int MAX_SOLVED_EMPTIES = 12;

  /** One move in this many is random, which gives both close and one-sided games. */
  private static final int RANDOM_MOVE_ODDS = 4;

  static TestPositions on(BoardShape shape) {
    Engine engine = Engine.builder().evaluator(Evaluators.load("heuristic")).build();
    Random random = new Random(1);
    SplitMix starts = new SplitMix(1);
    TestPositions testPositions = new TestPositions(new ArrayList<>(), new LinkedHashMap<>());
    for (int game = 0; game < GAMES; game++) {
      for (Position position : play(engine, AnyStart.on(shape, starts), random)) {
        if (game < WHOLE_GAMES) {
          testPositions.played.add(position);
        }
        int empties = position.emptyCount();
        if (empties <= MAX_SOLVED_EMPTIES && empties % 2 == game % 2) {
          double margin = engine.solve(position).score().discs();
          testPositions.solved.put(position, margin);
          testPositions.solved.put(recoloured(position), margin);
        }
      }
      RuleViolation.stopIfInterrupted(); // The margins of an interrupted solve are not exact.
    }
    if (testPositions.played.isEmpty()) {
      throw new IllegalArgumentException("the " + shape + " board leaves no room for a game");
    }
    return testPositions;
  }

  private static List<Position> play(Engine engine, Position start, Random random) {
    List<Position> positions = new ArrayList<>();
    Position position = start;
    while (!position.isOver()) {
      if (!position.mustPass()) {
        positions.add(position);
      }
      List<Move> moves = position.legalMoves();
      position =
          position.play(
              random.nextInt(RANDOM_MOVE_ODDS) == 0
                  ? moves.get(random.nextInt(moves.size()))
                  : engine.search(position, Limits.depth(1)).bestMove());
    }
    return positions;
  }

  static Position recoloured(Position position) {
    return Position.of(
        position.mover(), position.opponent(), position.sideToMove().opponent(), position.shape());
  }
}
