package io.github.othello4j.search;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.textbook.TracedAlphaBeta;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * A node of {@linkplain Algorithm#alphaBeta() alpha-beta}'s search, with its window, its value and
 * the nodes below it. Immutable.
 *
 * <pre>{@code
 * SearchTree tree = SearchTree.of(evaluator, position, 4, 2);
 * tree.children().forEach((move, child) -> System.out.println(move + " " + child.value()));
 * }</pre>
 *
 * <p>The search is negamax, so every score is for the side to move at its node. One that comes from
 * a won or lost game is a bound, and ranks beyond all estimates.
 */
public final class SearchTree {
  private final TracedAlphaBeta.Node node;

  private SearchTree(TracedAlphaBeta.Node node) {
    this.node = node;
  }

  /**
   * {@return the root of a search on this thread}
   *
   * @param evaluator any; a calibration that it carries is used
   * @param position any that is not over
   * @param depth how many discs to look ahead, 1 to 64
   * @param plies how many moves below the root to record, passes included; 0 or more
   * @throws IllegalArgumentException if one of these does not hold, or the recorded plies would
   *     hold over 100,000 nodes
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   * @throws CancellationException if the thread is interrupted; its interrupt status stays set
   */
  public static SearchTree of(Evaluator evaluator, Position position, int depth, int plies) {
    Checks.inRange("the depth", depth, 1, 64);
    Checks.notNegative("the plies to record", plies);
    if (position.isOver()) {
      throw new IllegalArgumentException("the game is over, so there is no move in " + position);
    }
    if (!CheckedEvaluator.supports(evaluator, position.shape())) {
      String fault = "does not know the " + position.shape() + " board";
      throw new EvaluatorException(evaluator.name(), fault, null);
    }
    EngineSettings settings =
        EngineSettings.fullWidth(
            evaluator, CheckedEvaluator.calibration(evaluator, position.shape()));
    SearchControl control = new SearchControl(Limits.none().values, position.emptyCount());
    SearchRequest request =
        new SearchRequest(
            position, SearchRequest.Goal.BEST_MOVE, depth, settings, control, outcome -> {});
    try {
      return new SearchTree(TracedAlphaBeta.trace(request, plies));
    } catch (SearchAborted interrupted) {
      throw new CancellationException("the search was interrupted");
    }
  }

  /** {@return the position at this node} */
  public Position position() {
    return node.position();
  }

  /** {@return what the mover was sure of elsewhere when the search came here, if anything} */
  public Optional<Score> alpha() {
    return limit(node.alpha());
  }

  /** {@return what the opponent could hold the mover to elsewhere, if anything} */
  public Optional<Score> beta() {
    return limit(node.beta());
  }

  private static Optional<Score> limit(int value) {
    return Math.abs(value) == ValueScale.INFINITY
        ? Optional.empty()
        : Optional.of(new Score(new PvLine(List.of(), value, false)));
  }

  /**
   * {@return what the search returned} Except at a leaf, the true value may be higher if this is at
   * least {@link #beta()}, and lower if it is at most {@link #alpha()}.
   */
  public Score value() {
    return new Score(node.best());
  }

  /** {@return the moves to the leaf that gave the value; none at a leaf} */
  public List<Move> line() {
    return List.copyOf(node.best().moves());
  }

  /**
   * {@return the moves that were searched, in order; none at a leaf or below the recorded plies}
   */
  public Map<Move, SearchTree> children() {
    Map<Move, SearchTree> children = new LinkedHashMap<>();
    List<Move> moves = position().legalMoves();
    for (TracedAlphaBeta.Node child : node.children()) {
      children.put(moves.get(children.size()), new SearchTree(child));
    }
    return Collections.unmodifiableMap(children);
  }

  /** {@return the moves that a cut-off left unsearched} */
  public List<Move> pruned() {
    List<Move> moves = position().legalMoves();
    return node.searched() == 0 ? List.of() : moves.subList(node.searched(), moves.size());
  }

  /** {@return how many positions the search visited from here on, recorded or not; 1 at a leaf} */
  public long nodes() {
    return node.nodes();
  }

  /** {@return the value, the line and the count of nodes, for people; the form may change} */
  @Override
  public String toString() {
    return value() + " " + line() + ", nodes: " + nodes();
  }
}
