package io.github.othello4j.search.internal;

/** Unwinds a search whose budget is spent, so that no half-finished value is ever used. */
public final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace and no state.
  public static final Stopped INSTANCE = new Stopped();

  private Stopped() {
    super(null, null, false, false);
  }
}
