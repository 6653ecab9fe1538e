package io.github.othello4j.search.internal;

/** A search algorithm. It keeps nothing between calls, which may come from several threads. */
@FunctionalInterface
public interface Searcher {
  /** Searches until done or stopped, flushes its node counters, and returns what it has. */
  SearchOutcome search(SearchRequest request, Workspace workspace);
}
