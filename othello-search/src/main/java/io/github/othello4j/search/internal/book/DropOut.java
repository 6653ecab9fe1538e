package io.github.othello4j.search.internal.book;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * Lincke's drop-out expansion: finds the leaves that a game is likeliest to reach. A line costs one
 * for each move, and more for each disc that its moves lose against the best. The book's owner may
 * be either side, and its own losses cost most, since it chooses them.
 */
final class DropOut {
  private static final int OWN_LOSS_FACTOR = 2;

  private record Node(double cost, BookKey key, boolean ownerMoves) {}

  private static final Comparator<Node> CHEAPEST_FIRST =
      Comparator.comparingDouble(Node::cost).thenComparing(Node::key);

  private DropOut() {}

  /**
   * The cheapest positions that lack a score or a leaf, by Dijkstra's algorithm. The table must be
   * backed up.
   *
   * @param lossWeight how many moves a disc lost by the owner's opponent costs
   */
  static List<BookKey> frontier(BookTable table, BookKey root, double lossWeight, int count) {
    Set<BookKey> found = new LinkedHashSet<>();
    BitSet visited = new BitSet();
    PriorityQueue<Node> queue = new PriorityQueue<>(CHEAPEST_FIRST);
    queue.add(new Node(0, root, true));
    queue.add(new Node(0, root, false));
    while (found.size() < count && !queue.isEmpty()) {
      Node node = queue.remove();
      int slot = table.slotOf(node.key());
      int mark = 2 * slot + (node.ownerMoves() ? 1 : 0);
      BookEntry entry = table.entryIn(slot);
      if (entry == null || !entry.isScored()) {
        found.add(node.key());
      } else if (!visited.get(mark)) {
        visited.set(mark);
        List<Edge> moves = table.moves(entry);
        moves.removeIf(edge -> !edge.isScored());
        if (moves.size() < node.key().legalMoves().length
            && entry.edges().stream().noneMatch(Edge::isScored)) {
          found.add(node.key());
        }
        double weight = node.ownerMoves() ? OWN_LOSS_FACTOR * lossWeight : lossWeight;
        for (Edge edge : moves) {
          double cost = node.cost() + 1 + weight * BookScores.loss(edge.score(), entry.score());
          queue.add(new Node(cost, node.key().child(edge.move()), !node.ownerMoves()));
        }
      }
    }
    return new ArrayList<>(found);
  }
}
