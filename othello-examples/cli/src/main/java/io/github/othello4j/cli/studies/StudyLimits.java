package io.github.othello4j.cli.studies;

import io.github.othello4j.search.Limits;
import org.jspecify.annotations.Nullable;

/** How far a study's player searches, in numbers that can be reported. Null is no limit. */
record StudyLimits(@Nullable Integer depth, @Nullable Integer nodes, int exactFrom) {
  static StudyLimits plies(int depth) {
    return new StudyLimits(depth, null, 0);
  }

  static StudyLimits playouts(int nodes) {
    return new StudyLimits(null, nodes, 0);
  }

  Limits limits() {
    Limits limits = Limits.none().withSolveFrom(exactFrom);
    limits = depth == null ? limits : limits.withDepth(depth);
    return nodes == null ? limits : limits.withNodes(nodes);
  }

  @Override
  public String toString() {
    return limits().toString();
  }
}
