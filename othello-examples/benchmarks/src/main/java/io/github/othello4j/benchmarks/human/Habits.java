package io.github.othello4j.benchmarks.human;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import java.util.Map;

/** Sums of what moves lose at depth 4, of blunders, and of the corners taken when they are best. */
final class Habits {
  private static final int BLUNDER_DISCS = 12;

  private int positions;
  private int cornersBest;
  private double loss;
  private double blunders;
  private double cornersTaken;

  static SearchResult judge(Engine engine, Position position) {
    return engine.analyze(position, Limits.depth(4));
  }

  void add(SearchResult judged, Move played) {
    add(judged, Map.of(played, 1.0));
  }

  /** Counts each move by its chance. */
  void add(SearchResult judged, Map<Move, Double> chances) {
    positions++;
    for (ScoredMove move : judged.moves()) {
      double chance = chances.getOrDefault(move.move(), 0.0);
      double lost = Math.max(0, judged.score().discs() - move.score().discs());
      loss += chance * lost;
      blunders += lost >= BLUNDER_DISCS ? chance : 0;
    }
    if ((judged.bestMove().square().bit() & BoardShape.STANDARD.corners()) != 0) {
      cornersBest++;
      cornersTaken += chances.getOrDefault(judged.bestMove(), 0.0);
    }
  }

  double meanLoss() {
    return loss / positions;
  }

  double blunderPercent() {
    return 100 * blunders / positions;
  }

  double cornerPercent() {
    return 100 * cornersTaken / cornersBest;
  }
}
