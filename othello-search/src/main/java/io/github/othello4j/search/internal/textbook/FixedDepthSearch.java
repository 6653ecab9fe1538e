package io.github.othello4j.search.internal.textbook;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What minimax and alpha-beta share: the root, the leaves and the limits. */
abstract class FixedDepthSearch {
  private final SearchRequest request;
  private final NodeCounter counter;
  private final CheckedEvaluator evaluator;

  FixedDepthSearch(SearchRequest request) {
    this.request = request;
    this.counter = new NodeCounter(request.control());
    this.evaluator = request.newEvaluator(counter);
  }

  /** The best line for the side to move. A value of {@code ceiling} or more may be a bound. */
  abstract PvLine search(Position position, int depth, int ceiling);

  /** Searches to the depth at once, or one ply at a time if something else may end it first. */
  final SearchOutcome run() {
    int last = Math.min(request.depth(), request.position().emptyCount());
    boolean stepwise =
        request.control().limits().isFinite()
            || request.control().isCancellable()
            || request.depth() == Integer.MAX_VALUE
            || request.goal() == SearchRequest.Goal.ALL_MOVES;
    SearchOutcome outcome = SearchOutcome.unsearched(request.position());
    try {
      for (int depth = stepwise ? 1 : last;
          depth <= last && request.control().allowsIteration(1);
          depth++) {
        outcome = searchRoot(depth);
        counter.flush();
        request.listener().accept(outcome);
      }
    } catch (SearchAborted aborted) {
      counter.flush();
    }
    return outcome;
  }

  private SearchOutcome searchRoot(int depth) {
    Position root = request.position();
    boolean exact = depth == root.emptyCount();
    boolean all = request.goal() == SearchRequest.Goal.ALL_MOVES;
    counter.visit();
    List<PvLine> lines = new ArrayList<>();
    int best = -ValueScale.INFINITY;
    for (Move move : root.legalMoves()) {
      PvLine line =
          search(root.play(move), depthAfter(move, depth), all ? ValueScale.INFINITY : -best)
              .after(move);
      if (all || line.value() > best) {
        lines.add(new PvLine(line.moves(), line.value(), exact));
        best = line.value();
      }
    }
    lines.sort(Comparator.comparingInt(PvLine::value).reversed());
    return new SearchOutcome(lines, depth, exact);
  }

  /** Counts a node, and says whether the search ends there. A forced pass is always followed. */
  final boolean visitIsLeaf(Position position, int depth) {
    counter.visit();
    return position.isOver() || (depth == 0 && !position.mustPass());
  }

  /** The value of a leaf for the side to move. */
  final int leafValue(Position position) {
    return position.isOver()
        ? ValueScale.ofMargin(position.margin(position.sideToMove(), request.settings().scoring()))
        : evaluator.value(position.mover(), position.opponent(), position.sideToMove());
  }

  static int depthAfter(Move move, int depth) {
    return move.isPass() ? depth : depth - 1;
  }
}
