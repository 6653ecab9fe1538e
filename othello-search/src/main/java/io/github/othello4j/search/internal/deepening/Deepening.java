package io.github.othello4j.search.internal.deepening;

import static io.github.othello4j.search.internal.Values.INFINITY;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.Findings;
import io.github.othello4j.search.internal.Line;
import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.MoveList;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Stopped;
import io.github.othello4j.search.internal.Values;
import io.github.othello4j.search.internal.table.TranspositionTable;
import io.github.othello4j.search.internal.threads.Crew;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The root of the tuned search: one ply deeper at a time, each ordering the next. */
public final class Deepening {
  /** Most values stay this near to the last iteration's, and a narrow window cuts more. */
  private static final int ASPIRATION = 2 * Values.DISC;

  /** Shallower searches are too small for a narrow window to repay a second try. */
  private static final int ASPIRATION_DEPTH = 4;

  /** A clock gives a move this many times its share when the best move has just changed. */
  private static final double DOUBT = 1.6;

  private final Request request;
  private final Midgame search;
  private final boolean all;

  /** Best first. Unless all moves are wanted, only the first has a true value. */
  private List<Line> lines;

  private int completed;

  /** How many lines, from the first, the current iteration has dealt with. */
  private int searched;

  private Deepening(Request request, Midgame search) {
    this.request = request;
    this.search = search;
    this.all = request.goal() == Request.Goal.ALL_MOVES;
    this.lines = new ArrayList<>(Findings.blind(request.position()).lines());
  }

  /** Searches to the request's depth, which is less than the number of empty squares. */
  public static Findings search(Request request) {
    // The tree grows at most about threefold a ply, and one node in eight gets an entry of 32
    // bytes.
    double nodes =
        Math.min((double) request.budget().nodeCeiling(), 50 * Math.pow(3, request.depth()));
    try (TranspositionTable table =
            new TranspositionTable(
                4 * nodes, request.settings().memory(), request.budget()::isSpent);
        Crew crew = new Crew(request, helped -> newWorker(request, table, helped));
        Midgame search = newWorker(request, table, crew)) {
      return new Deepening(request, search).deepen();
    }
  }

  private static Midgame newWorker(Request request, TranspositionTable table, Crew crew) {
    return new Midgame(request, new Meter(request.budget()), table, crew);
  }

  private Findings deepen() {
    double stretch = 1;
    try {
      while (completed < request.depth() && request.budget().allowsIteration(stretch)) {
        Move before = lines.get(0).first();
        if (completed == 0) {
          scoreFirstPly();
        } else if (all) {
          scoreAll(completed + 1);
        } else {
          findBest(completed + 1);
        }
        completed++;
        stretch = stretchAfter(before);
        search.report();
        request.listener().accept(findings());
      }
    } catch (Stopped stopped) {
      avoidKnownLoss();
    }
    return findings();
  }

  /** How many times its usual share of a clock the move deserves, given the last best one. */
  private double stretchAfter(Move before) {
    if (lines.size() == 1 && !all) {
      return 0;
    }
    return lines.get(0).first().equals(before) ? 1 : DOUBT;
  }

  /** A stopped iteration may have proven that its moves so far lose, which the others may not. */
  private void avoidKnownLoss() {
    for (int i = searched; !all && i < lines.size() && lines.get(0).value() <= -Values.WIN; i++) {
      if (!Values.isDecided(lines.get(i).value())) {
        lines.add(0, lines.remove(i));
      }
    }
  }

  private Findings findings() {
    return new Findings(List.copyOf(lines), completed, false);
  }

  /** Sorts as it goes, so that a slow evaluator's unfinished ply still puts its best first. */
  private void scoreFirstPly() {
    for (int i = 0; i < lines.size(); i++) {
      lines.set(i, aspire(lines.get(i), 1));
      for (int at = i; at > 0 && lines.get(at).value() > lines.get(at - 1).value(); at--) {
        Collections.swap(lines, at, at - 1);
      }
    }
  }

  private void scoreAll(int depth) {
    List<Line> deeper = new ArrayList<>();
    for (Line line : lines) {
      deeper.add(aspire(line, depth));
    }
    deeper.sort(Comparator.comparingInt(Line::value).reversed());
    lines = deeper;
  }

  /** Keeps the best line first at every moment, so that a stopped iteration is still of use. */
  private void findBest(int depth) {
    searched = lines.size();
    lines.set(0, aspire(lines.get(0), depth));
    searched = 1;
    scoutAhead(searched, depth);
    for (; searched < lines.size(); searched++) {
      Move move = lines.get(searched).first();
      Position next = request.position().play(move);
      int best = lines.get(0).value();
      if (-search.scout(next.mover(), next.opponent(), next.sideToMove(), -best - 1, depth - 1)
          > best) {
        Line line = within(move, best, INFINITY, depth);
        if (line.value() > best) {
          lines.remove(searched);
          lines.add(0, line);
          scoutAhead(searched + 1, depth);
        }
      }
    }
  }

  private void scoutAhead(int from, int depth) {
    MoveList later = new MoveList();
    for (int i = from; i < lines.size(); i++) {
      later.add(lines.get(i).first().square().index(), -i);
    }
    Position root = request.position();
    search.scoutAhead(
        root.mover(), root.opponent(), root.sideToMove(), lines.get(0).value(), depth, later);
  }

  /** The true value of a move, tried first in a window around its last one. */
  private Line aspire(Line last, int depth) {
    boolean narrow = depth >= ASPIRATION_DEPTH && !Values.isDecided(last.value());
    int alpha = narrow ? last.value() - ASPIRATION : -INFINITY;
    int beta = narrow ? last.value() + ASPIRATION : INFINITY;
    while (true) {
      Line line = within(last.first(), alpha, beta, depth);
      if (line.value() <= alpha) {
        alpha = -INFINITY;
      } else if (line.value() >= beta) {
        beta = INFINITY;
      } else {
        return line;
      }
    }
  }

  private Line within(Move move, int alpha, int beta, int depth) {
    Position next = request.position().play(move);
    int left = move.isPass() ? depth : depth - 1;
    int value =
        search.search(next.mover(), next.opponent(), next.sideToMove(), -beta, -alpha, left);
    boolean inside = -value > alpha && -value < beta;
    return new Line(inside ? search.variations.line(next, left) : List.of(), value, false)
        .after(move);
  }
}
