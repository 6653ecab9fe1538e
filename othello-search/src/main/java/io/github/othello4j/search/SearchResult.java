package io.github.othello4j.search;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.limits.SearchControl;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** What a search found. It always holds a legal move. Immutable. */
public final class SearchResult {
  private final Position position;
  private final List<ScoredMove> moves;
  private final Map<Move, Long> visits;
  private final int depth;
  private final int confidence;
  private final long nodes;
  private final Duration time;
  private final StopReason stopReason;

  SearchResult(Position position, SearchOutcome outcome, boolean allMoves, SearchControl control) {
    List<PvLine> lines = outcome.lines();
    this.position = position;
    this.moves =
        allMoves
            ? lines.stream().map(ScoredMove::new).collect(Backports.toList())
            : List.of(new ScoredMove(lines.get(0)));
    this.visits = outcome.visits();
    this.depth = outcome.depth();
    this.confidence = outcome.solved() ? 100 : outcome.confidence();
    this.nodes = control.nodes();
    this.time = Duration.ofNanos(control.elapsedNanos());
    this.stopReason =
        outcome.solved()
            ? StopReason.SOLVED
            : Objects.requireNonNullElse(control.stopReason(), StopReason.DEPTH);
  }

  /** {@return the position that was searched} Compare it with your own to spot a stale result. */
  public Position position() {
    return position;
  }

  /** {@return the move to play; {@link Move#PASS} when a pass is forced} */
  public Move bestMove() {
    return moves.get(0).move();
  }

  /** {@return the best move's score, for the side to move} */
  public Score score() {
    return moves.get(0).score();
  }

  /** {@return the best move and the play expected after it, as in {@link ScoredMove#line()}} */
  public List<Move> line() {
    return moves.get(0).line();
  }

  /** {@return best first: every legal move after {@link Engine#analyze}, else the best alone} */
  public List<ScoredMove> moves() {
    return moves;
  }

  /**
   * {@return how many playouts of Monte Carlo tree search began with each legal move, by square} It
   * is empty if there were none, as after any other algorithm or the solver. {@link Engine#analyze}
   * shares the playouts evenly, and a proven move gets no more, so take a policy target from a
   * {@link Engine#search} whose score is an estimate.
   */
  public Map<Move, Long> visits() {
    return visits;
  }

  /**
   * {@return how many discs ahead the last completed iteration looked} It is 0 if the search was
   * stopped before the first, and the scores then mean nothing.
   */
  public int depth() {
    return depth;
  }

  /**
   * {@return about how often, in percent, such a score is that of perfect play} It is 100 if what
   * was asked is proven, and less after a selective solve: one that {@linkplain
   * Limits#withConfidence was asked for}, or the last that a stopped solve completed. It is empty
   * if the search did not look to the end of the game. After {@link Engine#solveOutcome} it is
   * about the sign alone.
   */
  public OptionalInt confidence() {
    return confidence == 0 ? OptionalInt.empty() : OptionalInt.of(confidence);
  }

  /** {@return how many positions all threads visited; for Monte Carlo tree search, playouts} */
  public long nodes() {
    return nodes;
  }

  /** {@return the elapsed time} */
  public Duration time() {
    return time;
  }

  /** {@return why the search ended; {@link StopReason#DEPTH} for a report on the way} */
  public StopReason stopReason() {
    return stopReason;
  }

  /** {@return a summary for people; the form may change} */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%s%s (depth %s, %s nodes, %s ms, %s)",
        moves.get(0),
        confidence % 100 == 0 ? "" : " at " + confidence + "%",
        depth,
        nodes,
        time.toMillis(),
        stopReason);
  }
}
