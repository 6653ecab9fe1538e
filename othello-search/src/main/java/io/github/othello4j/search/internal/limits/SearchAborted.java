package io.github.othello4j.search.internal.limits;

/** Unwinds a search that must stop, so that no half-finished value is ever used. */
public final class SearchAborted extends RuntimeException {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace and no state.
  public static final SearchAborted INSTANCE = new SearchAborted();

  private SearchAborted() {
    super(null, null);
  }

  /** In place of the constructor that turns stack traces off, which TeaVM lacks. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
