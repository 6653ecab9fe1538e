package io.github.othello4j.search.contract;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import java.util.concurrent.atomic.AtomicInteger;

/** An evaluator that acts at its n-th call, so that promptness is counted rather than timed. */
public final class Tripwire implements Evaluator {
  private final AtomicInteger calls = new AtomicInteger();
  private final int trippingCall;
  private final Runnable action;

  public Tripwire(int trippingCall, Runnable action) {
    this.trippingCall = trippingCall;
    this.action = action;
  }

  @Override
  public double evaluate(Position position) {
    if (calls.incrementAndGet() == trippingCall) {
      action.run();
    }
    return Known.HEURISTIC.evaluate(position) / Known.HEURISTIC.unitsPerDisc();
  }

  public int calls() {
    return calls.get();
  }
}
