package io.github.othello4j.cli.protocol;

import io.github.othello4j.search.match.Turn;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/** How long to wait for an external engine: a timeout on top of its clock, unless cancelled. */
final class ReplyTimeout {
  private final long start = System.nanoTime();
  private final Duration limit;
  private final Turn turn;

  ReplyTimeout(Duration timeout, Turn turn) {
    this.limit = timeout.plus(turn.remaining().orElse(Duration.ZERO));
    this.turn = turn;
  }

  /** Throws if the wait for the answer to a request should end. The last output may be empty. */
  void check(String request, String lastOutput) {
    if (turn.isCancelled()) {
      throw new CancellationException();
    }
    if (limit.minusNanos(System.nanoTime() - start).isNegative()) {
      throw new ExternalEngineException(
          "did not answer %s within %s s (if it is only slow, raise its timeout=)%s"
              .formatted(
                  ExternalEngineException.quote(request),
                  limit.toMillis() / 1e3,
                  lastOutput.isEmpty()
                      ? ""
                      : "; it said " + ExternalEngineException.quote(lastOutput)));
    }
  }
}
