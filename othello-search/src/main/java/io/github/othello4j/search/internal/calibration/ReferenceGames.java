package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.endgame.EndgameSolver;
import io.github.othello4j.search.internal.evaluation.ReferenceEvaluator;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.textbook.AlphaBeta;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The games that every calibration on a board uses, one after another: a random opening, one-ply
 * play by the {@link ReferenceEvaluator}, and a perfect endgame.
 */
final class ReferenceGames {
  /** Solving from here costs about as much as the rest of the game. */
  static final int SOLVED_EMPTIES = 11;

  /**
   * The shortest random opening, as a share of the game. Shorter ones repeat a few games, whose
   * results then pass for the worth of every early position.
   */
  private static final double MIN_OPENING = 0.1;

  /** The longest random opening, as a share of the game. Most are far shorter. */
  private static final double MAX_OPENING = 0.5;

  private static SoftReference<@Nullable ReferenceGames> lastUsed = new SoftReference<>(null);

  private final List<List<LabelledPosition>> played = new ArrayList<>();
  private final SplitMix random = new SplitMix(1);
  private final BoardShape shape;
  private final EngineSettings settings;

  /** Shared, so that a JVM plays the games of a board once. */
  static synchronized ReferenceGames of(BoardShape shape) {
    ReferenceGames games = lastUsed.get();
    if (games == null || !games.shape.equals(shape)) {
      games = new ReferenceGames(shape);
      lastUsed = new SoftReference<>(games);
    }
    return games;
  }

  private ReferenceGames(BoardShape shape) {
    Evaluator reference = ReferenceEvaluator.of(shape);
    this.shape = shape;
    this.settings = EngineSettings.fullWidth(reference, reference.calibration(shape).orElse(null));
  }

  /** The positions after a game's opening, last first. */
  synchronized List<LabelledPosition> get(int number) {
    while (played.size() <= number) {
      played.add(next());
    }
    return played.get(number);
  }

  private List<LabelledPosition> next() {
    Position start = AnyStart.on(shape, random);
    double share = random.nextDouble();
    double length = MIN_OPENING + share * share * (MAX_OPENING - MIN_OPENING);
    int opening = (int) (1 + length * start.emptyCount());
    List<Position> positions = new ArrayList<>();
    Position position = playRandomly(start, opening, random);
    while (!position.isOver()) {
      boolean solving = position.emptyCount() <= SOLVED_EMPTIES;
      PvLine line = search(position, solving);
      // A solved line is played to the end.
      for (Move move : solving ? line.moves() : line.moves().subList(0, 1)) {
        positions.add(position);
        position = position.play(move);
      }
    }
    return label(positions, -position.margin(position.sideToMove()));
  }

  /** Goes back from the margin of whoever made the last move. */
  private List<LabelledPosition> label(List<Position> positions, double last) {
    List<LabelledPosition> labelled = new ArrayList<>();
    double discs = last;
    for (int i = positions.size() - 1; i >= 0; i--, discs = -discs) {
      Position position = positions.get(i);
      if (!position.mustPass()) {
        labelled.add(new LabelledPosition(position, discs, expected(position, discs)));
      }
    }
    return labelled;
  }

  /**
   * The reference's value where that is in real discs. A map fitted to the results of a few hundred
   * games is off by two discs, differently at each count of empty squares.
   */
  private double expected(Position position, double result) {
    Calibration scale = settings.calibration();
    return scale == null
        ? result
        : scale.discs(settings.evaluator().evaluate(position), position.emptyCount());
  }

  private PvLine search(Position position, boolean solving) {
    int empties = position.emptyCount();
    SearchControl control = SearchControl.unstoppable();
    SearchRequest request =
        new SearchRequest(
            position,
            SearchRequest.Goal.BEST_MOVE,
            solving ? empties : 1,
            settings,
            control,
            o -> {});
    try (Workspace workspace = new Workspace(1)) {
      SearchOutcome outcome =
          solving
              ? EndgameSolver.solve(request, workspace, SearchOutcome.unsearched(position))
              : AlphaBeta.search(request, workspace);
      return outcome.lines().get(0);
    }
  }

  /** The position after some random moves, or at the end of the game if that comes first. */
  static Position playRandomly(Position from, int moves, SplitMix random) {
    Position position = from;
    for (int i = 0; i < moves && !position.isOver(); i++) {
      List<Move> legal = position.legalMoves();
      position = position.play(legal.get((int) (random.nextDouble() * legal.size())));
    }
    return position;
  }
}
