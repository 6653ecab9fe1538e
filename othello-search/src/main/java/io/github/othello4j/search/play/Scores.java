package io.github.othello4j.search.play;

import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;

/** Levels and reviews compare the scores of moves, which mean nothing before the first ply. */
final class Scores {
  private Scores() {}

  /** A result, or one ply's in its place if the nodes or the time did not reach that far. */
  static SearchResult atLeastOnePly(Engine engine, SearchResult result) {
    return result.depth() > 0 || wasCalledOff(result)
        ? result
        : engine.analyze(result.position(), Limits.depth(1));
  }

  static boolean wasCalledOff(SearchResult result) {
    StopReason reason = result.stopReason();
    return reason == StopReason.CANCELLED || reason == StopReason.INTERRUPTED;
  }
}
