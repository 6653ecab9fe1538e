package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.support.JsonLine;
import io.github.othello4j.search.Limits;
import org.jspecify.annotations.Nullable;

/** How far a study's player searches, in numbers that can be reported. Null is no limit. */
record Effort(@Nullable Integer depth, @Nullable Integer nodes, int exact) {
  static Effort plies(int depth) {
    return new Effort(depth, null, 0);
  }

  static Effort playouts(int nodes) {
    return new Effort(null, nodes, 0);
  }

  Limits limits() {
    Limits limits = Limits.none().withSolveFrom(exact);
    limits = depth == null ? limits : limits.withDepth(depth);
    return nodes == null ? limits : limits.withNodes(nodes);
  }

  JsonLine addTo(JsonLine object) {
    return object.put("depth", depth).put("nodes", nodes).put("exactFrom", exact);
  }

  @Override
  public String toString() {
    return limits().toString();
  }
}
