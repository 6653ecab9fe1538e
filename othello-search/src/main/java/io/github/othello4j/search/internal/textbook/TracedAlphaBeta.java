package io.github.othello4j.search.internal.textbook;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import java.util.ArrayList;
import java.util.List;

/**
 * Alpha-beta that records the top of its tree. It is a subclass so that other searches pay nothing.
 */
public final class TracedAlphaBeta extends AlphaBeta {
  private static final int MAX_NODES = 100_000;

  /**
   * One call of the search.
   *
   * @param searched how many of the legal moves it searched, in their order
   * @param children those searches, or none below the recorded plies
   * @param nodes its own and all below it
   */
  public record Node(
      Position position,
      int alpha,
      int beta,
      PvLine best,
      int searched,
      List<Node> children,
      long nodes) {}

  private final int plies;
  private int ply;
  private long visited;
  private int recorded;

  /** The finished calls below the one that is running, and how many there are. */
  private List<Node> siblings = new ArrayList<>();

  private int searched;

  private TracedAlphaBeta(SearchRequest request, int plies) {
    super(request);
    this.plies = plies;
  }

  /**
   * Searches to the request's depth, and records so many plies.
   *
   * @throws IllegalArgumentException as soon as they hold too many nodes
   */
  public static Node trace(SearchRequest request, int plies) {
    TracedAlphaBeta search = new TracedAlphaBeta(request, plies);
    search.negamax(request.position(), request.depth(), -ValueScale.INFINITY, ValueScale.INFINITY);
    return search.siblings.get(0);
  }

  @Override
  PvLine negamax(Position position, int depth, int alpha, int beta) {
    boolean shown = ply <= plies;
    if (shown && ++recorded > MAX_NODES) {
      throw new IllegalArgumentException("the tree has over 100,000 nodes, so show fewer plies");
    }
    List<Node> parents = siblings;
    int searchedByParent = searched;
    long before = visited++;
    siblings = new ArrayList<>();
    searched = 0;
    ply++;
    PvLine best = super.negamax(position, depth, alpha, beta);
    ply--;
    if (shown) {
      parents.add(new Node(position, alpha, beta, best, searched, siblings, visited - before));
    }
    siblings = parents;
    searched = searchedByParent + 1;
    return best;
  }
}
