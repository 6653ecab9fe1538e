package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.limits.SearchAborted;

/**
 * One thread's playouts. Each selects a path down the tree, expands the leaf if it was met before,
 * values the position where it ends, and backs that value up the path, along with any proof
 * (MCTS-Solver).
 */
final class Playouts {
  /** Above any other selection score, so that each root move is visited once before any twice. */
  private static final double UNTRIED_AT_ROOT = 100;

  private final Tree tree;
  private final TreePolicy policy;
  private final Position root;
  private final long board;
  private final Scoring scoring;
  private final int depthLimit;
  private final boolean allMoves;
  private final double[] priors = new double[64];

  Playouts(SearchRequest request, Tree tree, TreePolicy policy) {
    this.tree = tree;
    this.policy = policy;
    this.root = request.position();
    this.board = root.shape().squares();
    this.scoring = request.settings().scoring();
    this.depthLimit = request.depth();
    this.allMoves = request.goal() == SearchRequest.Goal.ALL_MOVES;
  }

  /**
   * Runs one playout.
   *
   * @throws SearchAborted if a limit was reached on the way; the playout then counts for nothing
   */
  void runOne() {
    visit(Tree.ROOT, root.mover(), root.opponent(), root.sideToMove(), depthLimit);
  }

  /** Whether all that was asked for is proven, so that more playouts could add nothing. */
  boolean isSolved() {
    return allMoves
        ? !tree.isLeaf(Tree.ROOT) && leastVisited(Tree.ROOT) == Tree.NONE
        : tree.isProven(Tree.ROOT);
  }

  /** Plays out the position after a node's move, and returns the chance of whoever made it. */
  private double visit(int node, long mover, long opponent, Side side, int depth) {
    // Virtual loss: until its result is in, the visit counts as lost, so other threads avoid it.
    double winRate = tree.winRate(node);
    long earlier = tree.addVisits(node, 1);
    try {
      if (tree.isLeaf(node) && (earlier > 0 || node == Tree.ROOT) && depth > 0 && !tree.isFull()) {
        expand(node, mover, opponent, side);
      }
      double moverChance =
          tree.isLeaf(node)
              ? valueLeaf(node, mover, opponent, side)
              : descend(node, 1 - winRate, mover, opponent, side, depth);
      double chance = tree.withinBounds(node, 1 - moverChance);
      tree.addWins(node, chance);
      return chance;
    } catch (SearchAborted aborted) {
      tree.addVisits(node, -1);
      throw aborted;
    }
  }

  private void expand(int node, long mover, long opponent, Side side) {
    long legal = moves(mover, opponent);
    if (legal != 0) {
      policy.priors(mover, opponent, side, legal, priors);
    }
    if (legal != 0 || moves(opponent, mover) != 0) {
      tree.expand(node, legal, priors);
    }
  }

  /** The mover's chance at a leaf. A finished game is a proof. */
  private double valueLeaf(int node, long mover, long opponent, Side side) {
    if (moves(mover, opponent) != 0) {
      return policy.winChance(mover, opponent, side);
    }
    if (moves(opponent, mover) != 0) {
      return 1 - policy.winChance(opponent, mover, side.opponent());
    }
    int empties = Long.bitCount(board & ~(mover | opponent));
    int margin = scoring.margin(Long.bitCount(mover), Long.bitCount(opponent), empties);
    tree.narrow(node, -margin, -margin);
    return Tree.outcome(margin);
  }

  /** The mover's chance after one more playout through a node that has children. */
  private double descend(
      int node, double moverRate, long mover, long opponent, Side side, int depth) {
    int child = allMoves && node == Tree.ROOT ? leastVisited(node) : select(node, moverRate);
    if (child == Tree.NONE) { // Another thread has just proven the last open move.
      tree.narrowByReplies(node);
      return moverRate;
    }
    int square = tree.square(child);
    double chance;
    if (square == Tree.PASS) {
      chance = visit(child, opponent, mover, side.opponent(), depth);
    } else {
      long moved = mover | Bitboards.flips(mover, opponent, square) | 1L << square;
      chance = visit(child, opponent & ~moved, moved, side.opponent(), depth - 1);
    }
    if (tree.hasBound(child)) {
      tree.narrowByReplies(node);
    }
    return chance;
  }

  /** The unproven move with the highest selection score. An untried one is taken to be average. */
  private int select(int node, double averageRate) {
    double explorationTerm = policy.explorationTerm(tree.visits(node));
    int best = Tree.NONE;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int child = tree.firstChild(node), end = tree.endChild(node); child < end; child++) {
      long visits = tree.visits(child);
      double winRate = visits == 0 ? averageRate : tree.winRate(child);
      double selectionScore =
          policy.selectionScore(winRate, visits, tree.prior(child), explorationTerm);
      if (visits == 0 && node == Tree.ROOT) {
        selectionScore += UNTRIED_AT_ROOT;
      }
      if (selectionScore > bestScore && !tree.isProven(child)) {
        best = child;
        bestScore = selectionScore;
      }
    }
    return best;
  }

  /** The unproven move with the fewest playouts: to score every move, they take turns. */
  private int leastVisited(int node) {
    int best = Tree.NONE;
    for (int child = tree.firstChild(node), end = tree.endChild(node); child < end; child++) {
      if (!tree.isProven(child) && (best == Tree.NONE || tree.visits(child) < tree.visits(best))) {
        best = child;
      }
    }
    return best;
  }

  private long moves(long mover, long opponent) {
    return Bitboards.moves(mover, opponent) & board;
  }
}
