package io.github.othello4j.search.internal.limits;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.search.Cancellation;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The numbers inside {@code Limits}, which alone sets them. The largest value means no limit. */
public final class SearchLimits {
  /** Longer times count as this, so that sums of them cannot overflow. */
  public static final Duration LONGEST = Duration.ofDays(3650);

  public int depth = Integer.MAX_VALUE;
  public long nodes = Long.MAX_VALUE;
  public long moveNanos = Long.MAX_VALUE;
  public long clockNanos = Long.MAX_VALUE;
  public long incrementNanos;
  public int solveFrom;
  public int confidence = 100;
  public boolean atLeastOnePly;
  public List<Cancellation> cancellations = List.of();

  /** The source of time, in nanoseconds from any origin. */
  public LongSupplier ticker = System::nanoTime;

  public SearchLimits copy() {
    SearchLimits copy = new SearchLimits();
    copy.depth = depth;
    copy.nodes = nodes;
    copy.moveNanos = moveNanos;
    copy.clockNanos = clockNanos;
    copy.incrementNanos = incrementNanos;
    copy.solveFrom = solveFrom;
    copy.confidence = confidence;
    copy.atLeastOnePly = atLeastOnePly;
    copy.cancellations = cancellations;
    copy.ticker = ticker;
    return copy;
  }

  /** Whether time or nodes are limited, so that a search may end at any moment. */
  public boolean isFinite() {
    return Math.min(nodes, Math.min(moveNanos, clockNanos)) != Long.MAX_VALUE;
  }

  /** Every field, for comparing. */
  public List<Object> parts() {
    return List.of(
        depth,
        nodes,
        moveNanos,
        clockNanos,
        incrementNanos,
        solveFrom,
        confidence,
        atLeastOnePly,
        cancellations);
  }

  /** Adds other limits to these. */
  public void tighten(SearchLimits other) {
    depth = Math.min(depth, other.depth);
    nodes = Math.min(nodes, other.nodes);
    moveNanos = Math.min(moveNanos, other.moveNanos);
    if (other.clockNanos < clockNanos) {
      clockNanos = other.clockNanos;
      incrementNanos = other.incrementNanos;
    }
    solveFrom = Math.max(solveFrom, other.solveFrom);
    confidence = Math.min(confidence, other.confidence);
    atLeastOnePly |= other.atLeastOnePly;
    cancellations =
        Stream.concat(cancellations.stream(), other.cancellations.stream())
            .collect(Backports.toList());
  }
}
