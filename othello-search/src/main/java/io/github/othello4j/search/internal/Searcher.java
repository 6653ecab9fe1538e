package io.github.othello4j.search.internal;

/** A search algorithm. It keeps nothing between calls, which may come from several threads. */
@FunctionalInterface
public interface Searcher {
  /** Searches until done or out of budget, flushes its meters, and returns what it has. */
  Findings search(Request request);
}
