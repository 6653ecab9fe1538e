package io.github.othello4j.search;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.internal.SearchRequest.Goal;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.endgame.EndgameSolver;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.table.TranspositionTable;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The searches of one game, each of which starts with what the earlier ones found.
 *
 * <pre>{@code
 * try (SearchSession session = engine.newSession()) {
 *   SearchResult result = session.search(position, limits);
 * }
 * }</pre>
 *
 * <p>It keeps the transposition table, or the subtree of Monte Carlo tree search, and so takes
 * fewer nodes to a depth and carries a proof forward. Under a clock it spends more time in the late
 * middle game, and less on an obvious move. Any position may come next, as after an undo. Exact
 * scores are always those of {@link Engine#search}; estimates may rest on deeper searches, and so
 * depend on what came before.
 *
 * <p>It holds the table's memory until it is closed. It is thread-safe, and runs one search at a
 * time.
 */
public final class SearchSession implements AutoCloseable {
  private final Engine engine;

  /** Held for a whole search. It guards the fields below it. */
  private final Object lock = new Object();

  private final Workspace workspace;
  private @Nullable BoardShape shape;

  /** The position of the last search, if that was solved. */
  private @Nullable Position solved;

  private volatile boolean closed;

  /** The searches that run or wait to. Pondering neither gets in ahead nor waits behind them. */
  private final AtomicInteger searches = new AtomicInteger();

  /** Stops the latest pondering, whether or not it has begun. Guarded by this, not by the lock. */
  private Cancellation pondering = new Cancellation();

  SearchSession(Engine engine, int threads) {
    this.engine = engine;
    this.workspace = Workspace.lasting(threads);
  }

  /** {@return the engine that opened this session} */
  public Engine engine() {
    return engine;
  }

  /**
   * {@return the best move found within limits, as from {@link Engine#search}} It stops any
   * pondering first. A position whose result an earlier search proved is solved at any depth.
   *
   * @param position any that is not over
   * @param limits when to stop
   * @throws IllegalArgumentException if the game is over
   * @throws IllegalStateException if this session is closed
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public SearchResult search(Position position, Limits limits) {
    return stopPonderingAndRun(position, limits, Goal.BEST_MOVE, result -> {});
  }

  /**
   * {@return a score for every legal move, as from {@link Engine#analyze}} It stops any pondering
   * first.
   *
   * @param position any that is not over
   * @param limits when to stop
   * @throws IllegalArgumentException if the game is over
   * @throws IllegalStateException if this session is closed
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public SearchResult analyze(Position position, Limits limits) {
    return analyze(position, limits, result -> {});
  }

  /**
   * {@return a score for every legal move, after reporting them as depth grows}
   *
   * @param position any that is not over
   * @param limits when to stop
   * @param listener called on this thread after each iteration; it must not use this session
   * @throws IllegalArgumentException if the game is over
   * @throws IllegalStateException if this session is closed
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public SearchResult analyze(Position position, Limits limits, Consumer<SearchResult> listener) {
    Objects.requireNonNull(listener, "listener");
    return stopPonderingAndRun(position, limits, Goal.ALL_MOVES, listener);
  }

  /**
   * Thinks on the opponent's time, and returns at once. It stops at its limits, at this session's
   * next search or pondering, or when the session is closed. What the evaluator throws meanwhile
   * goes to the executor.
   *
   * <p>It runs in slices of 50 to 800 ms, each at the back of the executor's queue, so the executor
   * may also run searches and other work. A fork-join pool has no such queue, and there it ends
   * when other work waits.
   *
   * @param position the one in which the opponent is to move; a finished game needs no thought
   * @param limits {@link Limits#none()}, or a cap on the work
   * @param executor where to run; not on the calling thread
   * @throws IllegalStateException if this session is closed
   */
  public void ponder(Position position, Limits limits, Executor executor) {
    Cancellation stop = stopPondering();
    requireOpen();
    if (!position.isOver()) {
      new Pondering(new PonderedPosition(position, limits.withCancellation(stop), stop), executor)
          .submit();
    }
  }

  /** Stops any pondering, waits for a running search, and gives the memory back. */
  @Override
  public void close() {
    closed = true;
    stopPondering();
    synchronized (lock) {
      workspace.close();
    }
  }

  /** Returns the switch for the next pondering. */
  private synchronized Cancellation stopPondering() {
    pondering.cancel();
    pondering = new Cancellation();
    return pondering;
  }

  private SearchResult stopPonderingAndRun(
      Position position, Limits limits, Goal goal, Consumer<SearchResult> listener) {
    searches.incrementAndGet();
    try {
      stopPondering();
      synchronized (lock) {
        requireOpen();
        SearchResult result = run(position, begin(position, limits, goal), goal, listener);
        solved = result.score().isExact() ? position : null;
        return result;
      }
    } finally {
      searches.decrementAndGet();
    }
  }

  /** Readies the workspace for a search, and starts its clock. */
  private SearchControl begin(Position position, Limits limits, Goal goal) {
    // The same discs mean something else on another board.
    if (!position.shape().equals(shape)) {
      workspace.close();
      shape = position.shape();
      solved = null;
    }
    TranspositionTable table = workspace.keptTable();
    // The table holds no small endgames, but below a solved position they cost next to nothing.
    boolean proven =
        solved != null
            && (discs(solved) & ~discs(position)) == 0
            && !EndgameSolver.usesEvaluator(position.emptyCount());
    if (table != null) {
      table.age();
      proven |= goal == Goal.BEST_MOVE && EndgameSolver.isSolvedIn(table, position);
    }
    Limits effective = proven ? limits.withSolveFrom(64) : limits;
    return SearchControl.inSession(effective.values, position.emptyCount());
  }

  private SearchResult run(
      Position position, SearchControl control, Goal goal, Consumer<SearchResult> listener) {
    try {
      return engine.run(position, control, goal, listener, workspace);
    } finally {
      workspace.releaseCaches();
    }
  }

  private static long discs(Position position) {
    return position.mover() | position.opponent();
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the session is closed");
    }
  }

  private final class PonderedPosition implements Pondering.Host {
    private final Position position;
    private final Limits limits;
    private final Cancellation stop;

    PonderedPosition(Position position, Limits limits, Cancellation stop) {
      this.position = position;
      this.limits = limits;
      this.stop = stop;
    }

    @Override
    public void ifWanted(Runnable slice) {
      if (isWanted()) {
        synchronized (lock) {
          if (isWanted()) {
            slice.run();
          }
        }
      }
    }

    private boolean isWanted() {
      return !stop.isCancelled() && searches.get() == 0;
    }

    @Override
    public SearchControl begin() {
      return SearchSession.this.begin(position, limits, Goal.BEST_MOVE);
    }

    @Override
    public @Nullable SearchResult search(SearchControl control) {
      SearchResult result = run(position, control, Goal.BEST_MOVE, soFar -> {});
      return workspace.isEmpty() ? null : result;
    }
  }
}
