package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads moves, scores and lines off the tree. */
final class RootResult {
  /** Log-odds grow in proportion to discs, so this inverts {@link Score#winChance(double)}. */
  private static final double LOG_ODDS_A_DISC = logOdds(Score.winChance(1));

  private final Tree tree;
  private final Position root;
  private final boolean allMoves;

  /** At depth 1 no more playouts can change a move's value, so their number says nothing. */
  private final long visitsThatCount;

  private final double temperature;

  /** The random number that draws the move at a temperature. */
  private final double uniform;

  RootResult(SearchRequest request, Tree tree, double temperature, double uniform) {
    this.temperature = temperature;
    this.uniform = uniform;
    this.tree = tree;
    this.root = request.position();
    this.allMoves = request.goal() == SearchRequest.Goal.ALL_MOVES;
    this.visitsThatCount = request.depth() == 1 ? 1 : Long.MAX_VALUE;
  }

  SearchOutcome outcome(boolean solved) {
    if (tree.isLeaf(Tree.ROOT) || tree.visits(Tree.ROOT) == 0) {
      return SearchOutcome.unsearched(root);
    }
    boolean rootExact =
        tree.isExact(Tree.ROOT); // Read first: other threads may prove it meanwhile.
    List<Integer> moves = allMoves ? children(Tree.ROOT) : List.of(moveToPlay());
    List<PvLine> lines =
        new ArrayList<>(moves.stream().map(this::line).collect(Backports.toList()));
    lines.sort(Comparator.comparingInt(PvLine::value).thenComparing(PvLine::exact).reversed());
    if (!rootExact) {
      // The first score is read as the position's, and another move may yet beat it.
      int best = lines.get(0).value();
      lines.replaceAll(line -> line.value() == best ? new PvLine(line.moves(), best, false) : line);
    }
    boolean allTried = moves.stream().allMatch(move -> tree.visits(move) > 0);
    int discs = (int) lines.get(0).moves().stream().filter(move -> !move.isPass()).count();
    int depth = allTried ? Math.max(1, discs) : 0; // A lone pass has a score too.
    return new SearchOutcome(lines, solved ? root.emptyCount() : depth, solved, 0, visits());
  }

  private Map<Move, Long> visits() {
    Map<Move, Long> visits = new LinkedHashMap<>();
    children(Tree.ROOT).forEach(child -> visits.put(tree.move(child), tree.visits(child)));
    return Collections.unmodifiableMap(visits);
  }

  /** At a temperature, an open move is drawn. A proof that is as good still goes before it. */
  private int moveToPlay() {
    List<Integer> children = children(Tree.ROOT);
    long[] visits =
        children.stream()
            .mapToLong(child -> tree.isProven(child) ? 0 : tree.visits(child))
            .toArray();
    if (temperature == 0 || Arrays.stream(visits).sum() == 0) {
      return bestChild(Tree.ROOT);
    }
    return orProof(children, children.get(Temperature.draw(visits, temperature, uniform)));
  }

  private PvLine line(int first) {
    int value = value(first);
    List<Move> moves = new ArrayList<>(List.of(tree.move(first)));
    for (int node = first; !tree.isLeaf(node); ) {
      node = bestChild(node);
      moves.add(tree.move(node));
    }
    return new PvLine(moves, value, tree.isExact(first) && value == provenValue(first));
  }

  /**
   * The most visited open move, which is steadier than the best rated, unless a proof is as good.
   */
  private int bestChild(int node) {
    List<Integer> children = children(node);
    int open =
        children.stream()
            .filter(child -> !tree.isProven(child))
            .max(Comparator.comparingLong(this::countedVisits).thenComparingInt(this::value))
            .orElse(Tree.NONE);
    return orProof(children, open);
  }

  /** The best of one open move and all the proven ones. */
  private int orProof(List<Integer> children, int open) {
    return children.stream()
        .filter(child -> child == open || tree.isProven(child))
        .max(
            Comparator.comparingInt(this::value)
                .thenComparing(tree::isExact)
                .thenComparing(tree::isProven))
        .get();
  }

  private long countedVisits(int node) {
    return Math.min(tree.visits(node), visitsThatCount);
  }

  /** A move's proven margin, or else the margin that goes with its win rate. */
  private int value(int node) {
    if (tree.isProven(node)) {
      return provenValue(node);
    }
    double discs = logOdds(tree.withinBounds(node, tree.winRate(node))) / LOG_ODDS_A_DISC;
    int squares = Long.bitCount(root.shape().squares());
    return ValueScale.ofEstimate(Math.max(-squares, Math.min(squares, discs)));
  }

  private int provenValue(int node) {
    return ValueScale.ofMargin(tree.lower(node) > 0 ? tree.lower(node) : tree.upper(node));
  }

  private List<Integer> children(int node) {
    return IntStream.range(tree.firstChild(node), tree.endChild(node))
        .boxed()
        .collect(Backports.toList());
  }

  private static double logOdds(double chance) {
    return StrictMath.log(chance / (1 - chance));
  }
}
