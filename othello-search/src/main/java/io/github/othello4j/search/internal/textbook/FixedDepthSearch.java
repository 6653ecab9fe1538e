package io.github.othello4j.search.internal.textbook;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.Findings;
import io.github.othello4j.search.internal.Judge;
import io.github.othello4j.search.internal.Line;
import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Stopped;
import io.github.othello4j.search.internal.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What surrounds a textbook algorithm: the root, the leaves and the limits. */
public abstract class FixedDepthSearch {
  private final Request request;
  private final Meter meter;
  private final Judge judge;

  FixedDepthSearch(Request request) {
    this.request = request;
    this.meter = new Meter(request.budget());
    this.judge = request.newJudge(meter);
  }

  /** The best line for the side to move. A value of {@code ceiling} or more may be a bound. */
  abstract Line search(Position position, int depth, int ceiling);

  /** Searches to the depth at once, or one ply at a time if something else may end it first. */
  public Findings run() {
    int last = Math.min(request.depth(), request.position().emptyCount());
    boolean stepwise =
        request.budget().isFinite()
            || request.budget().isCancellable()
            || request.depth() == Integer.MAX_VALUE
            || request.goal() == Request.Goal.ALL_MOVES;
    Findings findings = Findings.blind(request.position());
    try {
      for (int depth = stepwise ? 1 : last;
          depth <= last && request.budget().allowsIteration(1);
          depth++) {
        findings = searchRoot(depth);
        meter.flush();
        request.listener().accept(findings);
      }
    } catch (Stopped stopped) {
      meter.flush();
    }
    return findings;
  }

  private Findings searchRoot(int depth) {
    Position root = request.position();
    boolean exact = depth == root.emptyCount();
    boolean all = request.goal() == Request.Goal.ALL_MOVES;
    meter.visit();
    List<Line> lines = new ArrayList<>();
    int best = -Values.INFINITY;
    for (Move move : root.legalMoves()) {
      Line line =
          search(root.play(move), depthAfter(move, depth), all ? Values.INFINITY : -best)
              .after(move);
      if (all || line.value() > best) {
        lines.add(new Line(line.moves(), line.value(), exact));
        best = line.value();
      }
    }
    lines.sort(Comparator.comparingInt(Line::value).reversed());
    return new Findings(lines, depth, exact);
  }

  /** Counts a node, and says whether the search ends there. A forced pass is always followed. */
  final boolean visitIsLeaf(Position position, int depth) {
    meter.visit();
    return position.isOver() || (depth == 0 && !position.mustPass());
  }

  /** The value of a leaf for the side to move. */
  final int leafValue(Position position) {
    return position.isOver()
        ? Values.ofMargin(position.margin(position.sideToMove(), request.settings().scoring()))
        : judge.value(position.mover(), position.opponent(), position.sideToMove());
  }

  static int depthAfter(Move move, int depth) {
    return move.isPass() ? depth : depth - 1;
  }
}
