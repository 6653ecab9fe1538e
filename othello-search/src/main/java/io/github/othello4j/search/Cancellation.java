package io.github.othello4j.search;

/**
 * A switch that ends the work it was given to, from any thread. A cancelled search returns the best
 * move so far, so this is also "move now". It cannot be reset: make one for each call.
 *
 * <pre>{@code
 * Cancellation moveNow = new Cancellation();
 * button.addActionListener(click -> moveNow.cancel());
 * engine.search(position, Limits.depth(30).withCancellation(moveNow));
 * }</pre>
 */
public final class Cancellation {
  private volatile boolean cancelled;

  /** Creates a switch that is not yet cancelled. */
  public Cancellation() {}

  /** Asks the work to stop, whether or not it has begun, and returns without waiting. */
  public void cancel() {
    cancelled = true;
  }

  /** {@return whether {@link #cancel()} has been called} */
  public boolean isCancelled() {
    return cancelled;
  }
}
