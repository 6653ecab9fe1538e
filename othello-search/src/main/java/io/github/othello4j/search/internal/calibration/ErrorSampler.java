package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.limits.SearchControl;
import java.util.ArrayList;
import java.util.List;

/** Searches positions from games at full width, one at a time, for an {@link ErrorFit}. */
final class ErrorSampler {
  /** Every position is searched this deep, and each further ply is given to half as many. */
  private static final int MIN_DEPTH = 4;

  /** A full-width search visits about this to the power of its depth. */
  private static final double BRANCHING = 3.5;

  /**
   * The deepest search takes at most about this share of the nodes. At 1 / 30, so few positions fit
   * in a million nodes that the network's margins in the opening came out a third too wide.
   */
  private static final double DEEPEST_SHARE = 1 / 300.0;

  /** Deeper searches from a solved position would see the end, which the solver's never do. */
  private static final int ENDGAME_DEPTH = 2;

  final ErrorFit errors;

  private final List<List<LabelledPosition>> games;
  private final List<LabelledPosition> all = new ArrayList<>();
  private final EngineSettings settings;
  private final int squares;
  private final int deepest;
  private final SplitMix random = new SplitMix(2);
  private int number;

  /** {@code nodes} is about how many there will be time for. */
  ErrorSampler(
      List<List<LabelledPosition>> games, EngineSettings settings, int squares, long nodes) {
    this.games = games;
    this.settings = settings;
    this.squares = squares;
    this.errors = new ErrorFit(squares);
    this.deepest = (int) (StrictMath.log(DEEPEST_SHARE * nodes) / StrictMath.log(BRANCHING));
    games.forEach(all::addAll);
  }

  /** Searches the next position, as far as the control allows. */
  void step(SearchControl control) {
    if (number < games.size()) {
      searchEndgame(games.get(number), control);
    }
    // Positions inside a search follow a poor move or two.
    Position from = all.get((int) (random.nextDouble() * all.size())).position();
    Position position = ReferenceGames.playRandomly(from, 2, random);
    int depth = depth(position.emptyCount());
    if (depth > 0) {
      errors.addMidgame(position.emptyCount(), DepthScores.of(position, depth, settings, control));
    }
    control.addNodes(1);
    number++;
  }

  /** Searches the first two solved positions of a game, one of each parity. */
  private void searchEndgame(List<LabelledPosition> game, SearchControl control) {
    for (LabelledPosition labelled : game) {
      Position position = labelled.position();
      int unsolved = position.emptyCount() - ReferenceGames.SOLVED_EMPTIES;
      if (unsolved == 0 || unsolved == -1) {
        List<Double> scores = DepthScores.of(position, ENDGAME_DEPTH, settings, control);
        errors.addEndgame(position.emptyCount(), scores, labelled.result());
      }
    }
  }

  /** How deep to search the next position. The solver takes over near the end. */
  private int depth(int empties) {
    int depth = Math.min(deepest, MIN_DEPTH + Integer.numberOfTrailingZeros(number + 1));
    return Math.min(Math.max(MIN_DEPTH, depth), empties - squares / 8);
  }
}
