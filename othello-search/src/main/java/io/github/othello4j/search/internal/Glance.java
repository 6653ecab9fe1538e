package io.github.othello4j.search.internal;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.textbook.Minimax;

/** One ply past the deadline, so that a cold JVM or a spent clock does not mean a blind move. */
public final class Glance {
  private Glance() {}

  /** Replaces blind findings if time ended the search and the evaluator is known to be quick. */
  public static Findings ifOutOfTime(Request request, Findings blind) {
    Evaluator evaluator = request.settings().evaluator();
    if (request.budget().stopReason() != StopReason.TIME
        || !Judge.isQuick(evaluator)
        || !Judge.supports(evaluator, request.position().shape())) {
      return blind;
    }
    Budget extra = new Budget(new Allowance(), request.position().emptyCount());
    Findings findings =
        new Minimax(
                new Request(
                    request.position(),
                    request.goal(),
                    1,
                    request.settings(),
                    extra,
                    request.listener()))
            .run();
    request.budget().spend(extra.nodes());
    return findings;
  }
}
