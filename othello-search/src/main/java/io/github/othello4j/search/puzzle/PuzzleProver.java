package io.github.othello4j.search.puzzle;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Decides whether a position is a puzzle, and finds its solution. Only exact results and the order
 * of the squares count, so every evaluator gives the same puzzle.
 */
final class PuzzleProver {
  /** With two moves, a guess is right half of the time. */
  private static final int FEWEST_MOVES = 3;

  private final Engine engine;

  PuzzleProver(Engine engine) {
    this.engine = engine;
  }

  Optional<Puzzle> prove(Position position) {
    List<Move> line = position.legalMoves().size() < FEWEST_MOVES ? List.of() : solution(position);
    return line.isEmpty()
        ? Optional.empty()
        : Optional.of(new Puzzle(position, line, scores(position)));
  }

  /** The moves up to the mover's last choice with an only win. Empty if there is no such choice. */
  private List<Move> solution(Position position) {
    Move win = onlyWin(position).orElse(null);
    if (win == null) {
      return List.of();
    }
    List<Move> line = new ArrayList<>(List.of(win));
    line.addAll(longestDefence(position.play(win)));
    return line.size() > 1 || position.legalMoves().size() > 1 ? line : List.of();
  }

  /** A best reply and the solution after it. Of equal replies, the one that asks the most. */
  private List<Move> longestDefence(Position position) {
    if (position.isOver()) {
      return List.of();
    }
    Map<Move, Integer> scores = scores(position);
    int best = Collections.max(scores.values());
    List<Move> longest = new ArrayList<>();
    for (Move reply : position.legalMoves()) {
      List<Move> rest =
          scores.getOrDefault(reply, best) == best ? solution(position.play(reply)) : List.of();
      if (!rest.isEmpty() && rest.size() >= longest.size()) {
        longest = new ArrayList<>(List.of(reply));
        longest.addAll(rest);
      }
    }
    return longest;
  }

  /** The move that wins, if every other loses. Outcomes are quicker to prove than margins. */
  private Optional<Move> onlyWin(Position position) {
    Move win = null;
    for (Move move : position.legalMoves()) {
      double outcome = -outcome(position.play(move));
      if (outcome >= 0) {
        if (outcome == 0 || win != null) {
          return Optional.empty();
        }
        win = move;
      }
    }
    return Optional.ofNullable(win);
  }

  /** Only its sign counts. */
  private double outcome(Position position) {
    return position.isOver()
        ? position.margin(position.sideToMove())
        : proven(engine.solveOutcome(position, Limits.none())).score().discs();
  }

  /** The exact score of each legal move, in the order of the squares. */
  private Map<Move, Integer> scores(Position position) {
    Map<Move, Integer> scores = new LinkedHashMap<>();
    position.legalMoves().forEach(move -> scores.put(move, 0));
    for (ScoredMove move :
        proven(engine.analyze(position, Limits.none().withSolveFrom(64))).moves()) {
      scores.put(move.move(), (int) move.score().discs());
    }
    return scores;
  }

  private static SearchResult proven(SearchResult result) {
    if (result.stopReason() != StopReason.SOLVED) {
      throw new CancellationException("the search for puzzles was interrupted");
    }
    return result;
  }
}
