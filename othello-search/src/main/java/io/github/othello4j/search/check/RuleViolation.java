package io.github.othello4j.search.check;

import io.github.othello4j.core.Position;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleSupplier;

/** Ends the check of one rule. The message says what the evaluator did, and where. */
final class RuleViolation extends Exception {
  private static final long serialVersionUID = 1;

  RuleViolation(String message) {
    super(message);
  }

  /** Calls the evaluator's code, which must return a finite value. */
  static double finite(Position position, DoubleSupplier call) throws RuleViolation {
    stopIfInterrupted();
    double value;
    try {
      value = call.getAsDouble();
    } catch (RuntimeException | AssertionError | LinkageError e) {
      throw new RuleViolation("threw " + e + " on " + position);
    }
    if (!Double.isFinite(value)) {
      throw new RuleViolation("returned " + value + " on " + position);
    }
    return value;
  }

  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the check was interrupted");
    }
  }
}
