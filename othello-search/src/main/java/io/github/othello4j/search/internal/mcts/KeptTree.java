package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Position;

/** The tree of a session's last search, whose subtree the next search can start from. */
record KeptTree(Position root, Tree tree) {
  /** A move and a reply, each with a pass. */
  private static final int MAX_PLIES = 4;

  /** The most visited node of a position near the root, or {@link Tree#NONE}. */
  int find(Position wanted) {
    return find(wanted, Tree.ROOT, root, MAX_PLIES);
  }

  private int find(Position wanted, int node, Position position, int plies) {
    if (position.equals(wanted)) {
      return node;
    }
    int best = Tree.NONE;
    long discs = position.mover() | position.opponent();
    if (plies > 0 && (discs & ~(wanted.mover() | wanted.opponent())) == 0) {
      for (int child = tree.firstChild(node); child < tree.endChild(node); child++) {
        int found = find(wanted, child, position.play(tree.move(child)), plies - 1);
        if (found != Tree.NONE && (best == Tree.NONE || tree.visits(found) > tree.visits(best))) {
          best = found;
        }
      }
    }
    return best;
  }
}
