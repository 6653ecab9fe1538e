package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.limits.SearchAborted;
import java.util.Arrays;

/**
 * One thread's playouts. Each selects a path down the tree, expands the leaf if it was met before,
 * values the position where it ends, and backs that value up the path, along with any proof
 * (MCTS-Solver). The leaves of a batch of playouts are valued together.
 */
final class PlayoutRunner {
  /** Above any other selection score, so that each root move is visited once before any twice. */
  private static final double UNTRIED_AT_ROOT = 100;

  /** Where a selection ended. */
  private enum End {
    /** At a leaf that needs a value. */
    LEAF,
    /** At a node whose result is known. */
    PROOF,
    /** At a leaf whose value another playout is waiting for. */
    COLLISION
  }

  private final Tree tree;
  private final TreePolicy policy;
  private final Position root;
  private final long board;
  private final Scoring scoring;
  private final int depthLimit;
  private final boolean allMoves;
  private final boolean batching;
  private final double[] priors = new double[64];

  // The playouts in flight. The one being selected is the first free one of the leaves.
  private final Playout[] leaves;
  private final Playout[] collisions;
  private int leafCount;
  private int collisionCount;

  PlayoutRunner(SearchRequest request, Tree tree, TreePolicy policy, int batchSize) {
    this.tree = tree;
    this.policy = policy;
    this.root = request.position();
    this.board = root.shape().squares();
    this.scoring = request.settings().scoring();
    this.depthLimit = request.depth();
    this.allMoves = request.goal() == SearchRequest.Goal.ALL_MOVES;
    this.batching = batchSize > 1;
    this.leaves = new Playout[batchSize];
    this.collisions = new Playout[batchSize];
    Arrays.setAll(leaves, i -> new Playout());
    Arrays.setAll(collisions, i -> new Playout());
  }

  /**
   * Runs a batch of playouts, and returns how many counted. Those in flight when a limit is reached
   * do not, nor do collisions.
   *
   * @param most 1 to the batch size
   */
  int run(int most) {
    int proofs = 0;
    try {
      do {
        Playout playout = leaves[leafCount];
        End end = select(playout);
        if (end == End.LEAF) {
          leafCount++;
        } else if (end == End.PROOF) {
          backUp(playout, playout.winChance);
          proofs++;
        } else {
          // Its virtual losses stay for this batch, and send the next selection elsewhere.
          leaves[leafCount] = collisions[collisionCount];
          collisions[collisionCount++] = playout;
        }
      } while (leafCount + proofs < most && collisionCount < most && !isSolved());
      policy.value(leaves, leafCount);
    } catch (SearchAborted aborted) {
      endBatch(false);
      return proofs;
    }
    return proofs + endBatch(true);
  }

  /** Whether all that was asked for is proven, so that more playouts could add nothing. */
  boolean isSolved() {
    return allMoves
        ? !tree.isLeaf(Tree.ROOT) && leastVisited(Tree.ROOT) == Tree.NONE
        : tree.isProven(Tree.ROOT);
  }

  /** Walks from the root to the end of the tree, and counts a visit to each node on the way. */
  private End select(Playout playout) {
    long mover = root.mover();
    long opponent = root.opponent();
    Side side = root.sideToMove();
    int depth = depthLimit;
    for (int node = Tree.ROOT; ; side = side.opponent()) {
      // Virtual loss: until its result is in, the visit counts as lost, so other playouts avoid it.
      double moverRate = 1 - tree.winRate(node);
      long earlier = tree.addVisits(node, 1);
      playout.path[playout.length++] = node;
      if (tree.isLeaf(node)) {
        if (tree.isPending(node)) {
          return End.COLLISION;
        }
        if ((earlier > 0 || node == Tree.ROOT) && depth > 0 && !tree.isFull()) {
          expand(node, mover, opponent, side);
        }
        if (tree.isLeaf(node)) {
          return endAtLeaf(playout, mover, opponent, side);
        }
      }
      int child = allMoves && node == Tree.ROOT ? leastVisited(node) : bestChild(node, moverRate);
      if (child == Tree.NONE) { // Another thread has just proven the last open move.
        tree.narrowByReplies(node);
        playout.winChance = moverRate;
        return End.PROOF;
      }
      int square = tree.square(child);
      long moved = mover;
      if (square != Tree.PASS) {
        moved |= Bitboards.flips(mover, opponent, square) | 1L << square;
        depth--;
      }
      mover = opponent & ~moved;
      opponent = moved;
      node = child;
    }
  }

  private void expand(int node, long mover, long opponent, Side side) {
    long legal = moves(mover, opponent);
    if (legal != 0) {
      policy.priors(mover, opponent, side, legal, node == Tree.ROOT, priors);
    }
    if (legal != 0 || moves(opponent, mover) != 0) {
      tree.expand(node, legal, priors);
    }
  }

  /** Records the position to be valued. A finished game needs no value: it is a proof. */
  private End endAtLeaf(Playout playout, long mover, long opponent, Side side) {
    long legal = moves(mover, opponent);
    boolean passes = legal == 0;
    playout.passed = passes;
    playout.mover = passes ? opponent : mover;
    playout.opponent = passes ? mover : opponent;
    playout.side = passes ? side.opponent() : side;
    playout.legal = passes ? moves(opponent, mover) : legal;
    if (playout.legal != 0) {
      markPending(playout, true);
      return End.LEAF;
    }
    int margin = root.shape().margin(mover, opponent, scoring);
    tree.narrow(playout.leaf(), -margin, -margin);
    playout.winChance = Tree.outcome(margin);
    return End.PROOF;
  }

  /** Backs up the leaves if they were valued, cancels all else, and returns how many there were. */
  private int endBatch(boolean valued) {
    while (collisionCount > 0) {
      cancel(collisions[--collisionCount]);
    }
    int count = leafCount;
    for (int i = 0; i < count; i++) {
      Playout playout = leaves[i];
      markPending(playout, false);
      if (valued) {
        backUp(playout, playout.passed ? 1 - playout.winChance : playout.winChance);
      }
    }
    if (!valued) {
      Arrays.stream(leaves).forEach(this::cancel);
    }
    leafCount = 0;
    return count;
  }

  /** Without batches, a thread that meets another's leaf expands it rather than waits. */
  private void markPending(Playout playout, boolean pending) {
    if (batching) {
      tree.setPending(playout.leaf(), pending);
    }
  }

  /** Adds the result to each node of the path, given the chance of the mover at its end. */
  private void backUp(Playout playout, double moverChance) {
    double chance = moverChance;
    boolean bounded = false;
    while (playout.length > 0) {
      int node = playout.path[--playout.length];
      if (bounded) {
        tree.narrowByReplies(node);
      }
      bounded = tree.hasBound(node);
      chance = bounded ? tree.withinBounds(node, 1 - chance) : 1 - chance;
      tree.addWins(node, chance);
    }
  }

  private void cancel(Playout playout) {
    while (playout.length > 0) {
      tree.addVisits(playout.path[--playout.length], -1);
    }
  }

  /** The unproven move with the highest selection score. An untried one is taken to be average. */
  private int bestChild(int node, double averageRate) {
    double explorationTerm = policy.explorationTerm(tree.visits(node));
    int best = Tree.NONE;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int child = tree.firstChild(node), end = tree.endChild(node); child < end; child++) {
      long visits = tree.visits(child);
      double winRate = visits == 0 ? averageRate : tree.winRate(child, visits);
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
