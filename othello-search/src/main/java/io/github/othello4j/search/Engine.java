package io.github.othello4j.search;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.SearchRequest.Goal;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.driver.ForcedMove;
import io.github.othello4j.search.internal.driver.SearchDriver;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.limits.SearchLimits;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds moves and solves endgames.
 *
 * <pre>{@code
 * Engine engine = Engine.create();
 * SearchResult result = engine.search(position, Limits.time(Duration.ofMillis(200)));
 * position = position.play(result.bestMove());
 * }</pre>
 *
 * <p>An engine is immutable and thread-safe, holds no game and needs no closing, so one can serve
 * any number of games. On one thread and without a time limit, a result depends only on the
 * position, the limits and the seed, never on earlier searches. A search that is cancelled or
 * interrupted returns the best it has, and says so in {@link SearchResult#stopReason()}.
 */
public final class Engine {
  private final EngineSettings settings;
  private final Algorithm algorithm;
  private final BoardEvaluators evaluators;

  private Engine(EngineSettings settings, Algorithm algorithm, BoardEvaluators evaluators) {
    this.evaluators = evaluators;
    this.settings = settings;
    this.algorithm = algorithm;
    // Starting SLF4J takes longer than a short search, so the first search must not do it.
    if (!Platform.isTeaVm()) {
      Log.LOGGER.debug("built {}", this);
    }
  }

  /**
   * {@return an engine with every default, on one thread} It plays any board and goal, with the
   * {@linkplain Builder#evaluator best evaluator} that the library has for it.
   */
  public static Engine create() {
    return builder().build();
  }

  /** {@return a builder with every default} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * {@return the best move found within limits}
   *
   * @param position any that is not over
   * @param limits when to stop
   * @throws IllegalArgumentException if the game is over
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public SearchResult search(Position position, Limits limits) {
    return run(position, limits, Goal.BEST_MOVE, result -> {});
  }

  /**
   * {@return the future of a {@link #search} on an executor} It completes exceptionally if the
   * search throws or the executor refuses it. Cancelling it stops the search and drops the result;
   * to get the best move so far instead, use {@link Limits#withCancellation}.
   *
   * <p>If an {@code ExecutorService} terminates without running the search, as after {@code
   * shutdownNow()}, the future fails once it or a stage derived from it is waited for.
   *
   * @param position any that is not over
   * @param limits when to stop; time counts from when the executor begins
   * @param executor where to run
   */
  public CompletableFuture<SearchResult> searchAsync(
      Position position, Limits limits, Executor executor) {
    Objects.requireNonNull(limits, "limits");
    return SearchFuture.start(stop -> search(position, limits.withCancellation(stop)), executor);
  }

  /**
   * {@return a score for every legal move, in {@link SearchResult#moves()}} Each is searched in
   * full, which takes a few times as long as finding the best. Monte Carlo tree search ranks them
   * by win rate, so the first may not be the most visited move, which {@link #search} prefers.
   *
   * @param position any that is not over
   * @param limits when to stop
   * @throws IllegalArgumentException if the game is over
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
   * @param listener called on this thread after each iteration; what it throws ends the search
   * @throws IllegalArgumentException if the game is over
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public SearchResult analyze(Position position, Limits limits, Consumer<SearchResult> listener) {
    return run(position, limits, Goal.ALL_MOVES, Objects.requireNonNull(listener, "listener"));
  }

  /**
   * {@return the result of perfect play, and a line that reaches it} This works on any board and
   * does not use the engine's algorithm. The time roughly triples with each empty square.
   *
   * <p>An evaluator orders the solver's moves, which changes its time but not the exact score. It
   * is the engine's if that is {@linkplain Evaluator#isFast() fast} and its calibration shows it to
   * be about as accurate as the bundled network. Otherwise it is that network, which is then
   * loaded, or on a board without one {@code heuristic}.
   *
   * @param position any that is not over
   * @throws IllegalArgumentException if the game is over
   */
  public SearchResult solve(Position position) {
    return solve(position, Limits.none());
  }

  /**
   * {@return the result of perfect play, or the best move so far if a limit comes first} Check
   * {@link Score#isExact()}: until the proof is complete, the score is an estimate by the engine's
   * evaluator, or by the one that {@linkplain #solve(Position) orders the moves} if the solve was
   * cancelled or interrupted.
   *
   * @param position any that is not over
   * @param limits when to give up; depth is ignored
   * @throws IllegalArgumentException if the game is over
   * @throws EvaluatorException if time or nodes are limited, and the evaluator fails
   */
  public SearchResult solve(Position position, Limits limits) {
    return search(position, limits.withSolveFrom(64));
  }

  /**
   * {@return who wins with perfect play, which is quicker to prove than by how much} Unless a limit
   * comes first, the score is a bound or exact, its sign is the answer, and the move achieves it.
   * In a result with a {@linkplain SearchResult#confidence() confidence}, too, only the sign
   * counts.
   *
   * @param position any that is not over
   * @param limits when to give up; depth is ignored
   * @throws IllegalArgumentException if the game is over
   * @throws EvaluatorException if time or nodes are limited, and the evaluator fails
   */
  public SearchResult solveOutcome(Position position, Limits limits) {
    return run(position, limits.withSolveFrom(64), Goal.OUTCOME, result -> {});
  }

  /**
   * {@return what judges positions on a board: the builder's evaluator, or else the library's best}
   * That loads the board's bundled network, which its first search would otherwise wait for.
   *
   * @param shape the board and the goal
   */
  public Evaluator evaluator(BoardShape shape) {
    return evaluators.on(shape).evaluator;
  }

  /** {@return the rule by which this engine scores a finished game} */
  public Scoring scoring() {
    return settings.scoring();
  }

  /** {@return a session for one game, whose searches build on each other} Close it afterwards. */
  public SearchSession newSession() {
    return new SearchSession(this, settings.threads());
  }

  private SearchResult run(
      Position position, Limits limits, Goal goal, Consumer<SearchResult> listener) {
    SearchControl control = new SearchControl(limits.values, position.emptyCount());
    try (Workspace workspace = new Workspace(settings.threads())) {
      return run(position, control, goal, listener, workspace);
    }
  }

  SearchResult run(
      Position position,
      SearchControl control,
      Goal goal,
      Consumer<SearchResult> listener,
      Workspace workspace) {
    if (position.isOver()) {
      throw new IllegalArgumentException("the game is over, so there is no move in " + position);
    }
    SearchLimits limits = control.limits();
    // A solve needs the engine's evaluator only for a move to fall back on, or to be selective.
    boolean needsEvaluator =
        position.emptyCount() <= limits.solveFrom
            ? limits.isFinite() || limits.confidence < 100
            : algorithm.usesEvaluator();
    BoardEvaluator board = evaluators.on(position.shape());
    Calibration calibration =
        needsEvaluator && !ForcedMove.applies(position, goal, control)
            ? board.forSearch(control)
            : board.known();
    workspace.useCalibration(calibration);
    EngineSettings onBoard =
        settings.withEvaluator(board.evaluator, needsEvaluator ? calibration : board.forSolve());
    boolean all = goal == Goal.ALL_MOVES;
    Consumer<SearchOutcome> reporter =
        soFar -> {
          if (all) {
            listener.accept(new SearchResult(position, soFar, true, control));
          }
        };
    SearchRequest request =
        new SearchRequest(position, goal, limits.depth, onBoard, control, reporter);
    SearchOutcome outcome =
        SearchDriver.run(request, workspace, algorithm.searcher, algorithm.usesEvaluator());
    SearchResult result = new SearchResult(position, outcome, all, control);
    if (!Platform.isTeaVm()) {
      Log.LOGGER.debug("{} on {} gave {}", this, position, result);
    }
    return result;
  }

  /** {@return the algorithm and the evaluator, for people; the form may change} */
  @Override
  public String toString() {
    return algorithm + " with " + settings.evaluator().name();
  }

  /** Collects an engine's settings. Not thread-safe. */
  public static final class Builder {
    private static final int MOST_MEGABYTES = 8192;

    private @Nullable Evaluator evaluator;
    private Algorithm algorithm = Algorithm.iterativeDeepening();
    private Scoring scoring = Scoring.EMPTIES_TO_WINNER;
    private int threads = 1;
    private long seed;
    private long memoryBytes;
    private boolean selective = true;
    private @Nullable Limits calibrationLimits;

    private Builder() {}

    /**
     * Sets what judges positions on every board. By default that is {@code neural}, a bundled
     * network, on 8×8, in anti-Othello on 8×8 and on 6×6. On any other board it is {@code
     * heuristic}, which the first searches there {@linkplain #calibrate() calibrate} in under a
     * second.
     *
     * @param evaluator searching a board that it does not {@linkplain Evaluator#supports support}
     *     is an error
     * @return this builder
     */
    public Builder evaluator(Evaluator evaluator) {
      this.evaluator = Objects.requireNonNull(evaluator, "evaluator");
      return this;
    }

    /**
     * Sets how to search.
     *
     * @param algorithm by default {@link Algorithm#iterativeDeepening()}
     * @return this builder
     */
    public Builder algorithm(Algorithm algorithm) {
      this.algorithm = Objects.requireNonNull(algorithm, "algorithm");
      return this;
    }

    /**
     * Sets how a finished game is scored.
     *
     * @param scoring by default {@link Scoring#EMPTIES_TO_WINNER}
     * @return this builder
     */
    public Builder scoring(Scoring scoring) {
      this.scoring = Objects.requireNonNull(scoring, "scoring");
      return this;
    }

    /**
     * Sets how many threads one search may use, the caller's included. The others end with the
     * search. With more than one, results may vary from run to run, but exact scores never do.
     *
     * @param threads 1, the default, to 256
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder threads(int threads) {
      this.threads = Checks.threads(threads);
      return this;
    }

    /**
     * Sets the seed of Monte Carlo tree search: of its rollouts, root noise and move temperature.
     *
     * @param seed by default 0
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Caps the table or tree of each running search. A small search takes less. By default the cap
     * is 16 MB, and for a solve of over 22 empty squares (24 if selective) up to 256 MB or an
     * eighth of the heap. When all tables together near half of the heap, a timed search or a
     * session takes less, and any other search waits its turn.
     *
     * @param megabytes 1 to 8192
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder memoryMegabytes(int megabytes) {
      this.memoryBytes =
          (long) Checks.inRange("memory in megabytes", megabytes, 1, MOST_MEGABYTES) << 20;
      return this;
    }

    /**
     * Sets whether iterative deepening may skip moves that a shallow search shows to be very likely
     * irrelevant (Multi-ProbCut), or that seldom matter in the last plies. That needs a {@linkplain
     * #calibrate() calibration}, such as the bundled network carries. Without it, scores equal
     * those of minimax. Exact scores are unaffected.
     *
     * @param selective by default true
     * @return this builder
     */
    public Builder selective(boolean selective) {
      this.selective = selective;
      return this;
    }

    /**
     * Has {@link #build()} measure the evaluator, so that the engine gives scores in real discs and
     * prunes selectively. That takes about two seconds for an evaluator as fast as the bundled
     * network, about ten at most, and none for one that carries a calibration.
     *
     * <p>Any board but 8×8 is measured by the searches on it. One with a time limit spends at most
     * a third of it so, and uses what has been measured by then. {@link Calibrator} measures in
     * advance, and gives a result that can be saved.
     *
     * @return this builder
     */
    public Builder calibrate() {
      return calibrate(Limits.none());
    }

    /**
     * Has {@link #build()} {@linkplain #calibrate() measure the evaluator} within limits.
     *
     * @param limits as for {@link Calibrator#withLimits}
     * @return this builder
     */
    public Builder calibrate(Limits limits) {
      this.calibrationLimits = Objects.requireNonNull(limits, "limits");
      return this;
    }

    /**
     * {@return an engine with these settings} The builder can be changed and used again.
     *
     * @throws EvaluatorException if calibrating finds that the evaluator fails or has its sign
     *     flipped, or if it carries a calibration that no longer fits
     * @throws CancellationException if calibrating is cancelled or interrupted
     */
    public Engine build() {
      BoardEvaluators evaluators =
          evaluator == null && calibrationLimits == null
              ? BoardEvaluators.DEFAULT
              : new BoardEvaluators(evaluator, calibrationLimits);
      BoardEvaluator standard = evaluators.on(BoardShape.STANDARD);
      standard.prepare();
      return new Engine(
          new EngineSettings(
              standard.evaluator, null, scoring, threads, seed, memoryBytes, selective, false),
          algorithm,
          evaluators);
    }
  }

  /** Apart, because TeaVM cannot compile SLF4J. */
  private static final class Log {
    static final Logger LOGGER = LoggerFactory.getLogger(Engine.class);

    private Log() {}
  }
}
