package io.github.othello4j.search.internal;

import io.github.othello4j.core.Scoring;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.network.PatternNetwork;

/**
 * What an engine was built with.
 *
 * @param memoryBytes the most that one search may hold, or 0 for the default
 * @param selective whether the search may prune by margins fitted to the evaluator
 */
public record EngineSettings(
    Evaluator evaluator,
    Scoring scoring,
    int threads,
    long seed,
    long memoryBytes,
    boolean selective) {
  public static final long DEFAULT_MEMORY = 16L << 20;

  /** Whether ProbCut applies: its margins are those of the bundled network. */
  public boolean prunesSelectively() {
    return selective && evaluator instanceof PatternNetwork && evaluator.name().equals("neural");
  }

  /** The most that a search, other than a deep solve, may hold. */
  public long memory() {
    return memoryBytes == 0 ? DEFAULT_MEMORY : memoryBytes;
  }
}
