package io.github.othello4j.search;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.limits.SearchLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When a search ends: the first limit reached ends it. Immutable.
 *
 * <pre>{@code
 * Limits limits = Limits.depth(10).withTime(Duration.ofSeconds(1)).withSolveFrom(16);
 * }</pre>
 */
public final class Limits {
  private static final Limits NONE = new Limits(new SearchLimits());

  /** Never changed once it is here. */
  final SearchLimits values;

  private Limits(SearchLimits values) {
    this.values = values;
  }

  /**
   * {@return no limit: the search runs until it has solved the position or is interrupted} Monte
   * Carlo tree search stops once it has proven who wins.
   */
  public static Limits none() {
    return NONE;
  }

  /**
   * {@return a limit on depth alone}
   *
   * @param plies as for {@link #withDepth}
   */
  public static Limits depth(int plies) {
    return NONE.withDepth(plies);
  }

  /**
   * {@return a limit on nodes alone}
   *
   * @param nodes as for {@link #withNodes}
   */
  public static Limits nodes(long nodes) {
    return NONE.withNodes(nodes);
  }

  /**
   * {@return a limit on time alone}
   *
   * @param time as for {@link #withTime}
   */
  public static Limits time(Duration time) {
    return NONE.withTime(time);
  }

  /**
   * {@return a limit by a game clock alone}
   *
   * @param remaining as for {@link #withClock}
   * @param increment as for {@link #withClock}
   */
  public static Limits clock(Duration remaining, Duration increment) {
    return NONE.withClock(remaining, increment);
  }

  /**
   * {@return these limits with a given depth}
   *
   * @param plies how many discs ahead to look; a pass uses no depth
   * @throws IllegalArgumentException if it is less than 1
   */
  public Limits withDepth(int plies) {
    Checks.atLeastOne("depth", plies);
    return with(changed -> changed.depth = plies);
  }

  /**
   * {@return these limits with a given number of nodes} On one thread that gives the same result on
   * any machine, except that by default the table of a solve of over 22 empty squares grows with
   * the heap. The count may be overrun by the few hundred nodes of one small endgame.
   *
   * @param nodes how many positions to visit; for Monte Carlo tree search, how many playouts
   * @throws IllegalArgumentException if it is less than 1
   */
  public Limits withNodes(long nodes) {
    require(nodes >= 1, "nodes must be at least 1, not " + nodes);
    return with(changed -> changed.nodes = nodes);
  }

  /**
   * {@return these limits with a given time for the move} However short it is, the search gives a
   * legal move. A {@linkplain Evaluator#isFast() fast} evaluator, such as the built-in ones, still
   * looks one ply ahead, if it knows the board and the algorithm is not {@linkplain
   * Algorithm#mctsRollouts() rollouts}. Any other evaluator is not called once the time is up,
   * unless you ask for {@link #withAtLeastOnePly}.
   *
   * <p>{@link Engine#search} gives the only legal move at once, with the score of one ply, unless a
   * depth or a {@linkplain #withSolveFrom horizon} asks for more. {@link Engine#analyze} takes the
   * time to score it.
   *
   * @param time elapsed time from the start of the search
   * @throws IllegalArgumentException if it is negative
   */
  public Limits withTime(Duration time) {
    long nanos = nanos("time", time);
    return with(changed -> changed.moveNanos = nanos);
  }

  /**
   * {@return these limits with a game clock, of which the search takes a share for this move}
   *
   * @param remaining the mover's time for the rest of the game; if it is negative, as on a clock
   *     that has just run out, it counts as zero
   * @param increment the time added after each of the mover's moves
   * @throws IllegalArgumentException if the increment is negative
   */
  public Limits withClock(Duration remaining, Duration increment) {
    long remainingNanos = remaining.isNegative() ? 0 : nanos("remaining time", remaining);
    long incrementNanos = nanos("increment", increment);
    return with(
        changed -> {
          changed.clockNanos = remainingNanos;
          changed.incrementNanos = incrementNanos;
        });
  }

  /**
   * {@return these limits with an endgame horizon} At or below it the position is solved exactly
   * regardless of the depth limit, though within those on nodes and time. It is off unless set
   * here, though any algorithm but Monte Carlo tree search also solves if it has the depth or the
   * time to reach the end.
   *
   * <p>The solver may load the bundled network to {@linkplain Engine#solve(Position) order its
   * moves}.
   *
   * @param empties the most empty squares at which to solve; 0 for none
   * @throws IllegalArgumentException if it is outside 0 to 64
   */
  public Limits withSolveFrom(int empties) {
    Checks.inRange("empties to solve from", empties, 0, 64);
    return with(changed -> changed.solveFrom = empties);
  }

  /**
   * {@return these limits with a confidence at which the solver stops} It then skips lines that are
   * very likely irrelevant, and gives an estimate, with a {@link SearchResult#confidence()} at
   * least as high. A small endgame is still solved exactly. This does not make a search solve: use
   * {@link Engine#solve} or {@link #withSolveFrom}.
   *
   * @param percent how often the score should be the exact one; 100, the default, for a proof
   * @throws IllegalArgumentException if it is outside 1 to 100
   */
  public Limits withConfidence(int percent) {
    Checks.inRange("confidence in percent", percent, 1, 100);
    return with(changed -> changed.confidence = percent);
  }

  /**
   * {@return these limits, but never a move without a look ahead} If the time or the nodes run out
   * before the first ply is complete, the search overruns them to complete it, with any evaluator
   * that knows the board. After a cancellation it does so only with a {@linkplain
   * Evaluator#isFast() fast} one.
   */
  public Limits withAtLeastOnePly() {
    return with(changed -> changed.atLeastOnePly = true);
  }

  /**
   * {@return these limits with one more way to end the search early} Earlier ones still apply.
   *
   * @param cancellation the switch
   */
  public Limits withCancellation(Cancellation cancellation) {
    Objects.requireNonNull(cancellation, "cancellation");
    List<Cancellation> all =
        Stream.concat(values.cancellations.stream(), Stream.of(cancellation))
            .collect(Backports.toList());
    return with(changed -> changed.cancellations = all);
  }

  /**
   * {@return limits that end a search as soon as these or others would} Of two clocks the one with
   * less time applies, of two endgame horizons the one with more empties, and of two confidences
   * the lower. {@link #withAtLeastOnePly} applies if either has it.
   *
   * @param other the other limits
   */
  public Limits and(Limits other) {
    return with(changed -> changed.tighten(other.values));
  }

  private Limits with(Consumer<SearchLimits> change) {
    SearchLimits copy = values.copy();
    change.accept(copy);
    return new Limits(copy);
  }

  private static long nanos(String what, Duration time) {
    require(!time.isNegative(), what + " must not be negative, but is " + time);
    return time.compareTo(SearchLimits.LONGEST) > 0
        ? SearchLimits.LONGEST.toNanos()
        : time.toNanos();
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }

  /** {@return whether another has the same numbers, and the very same cancellations} */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Limits that && values.parts().equals(that.values.parts());
  }

  @Override
  public int hashCode() {
    return values.parts().hashCode();
  }

  /** {@return the limits in words, for people; the form may change} */
  @Override
  public String toString() {
    List<String> text = new ArrayList<>();
    if (values.depth != Integer.MAX_VALUE) {
      text.add("depth " + values.depth);
    }
    if (values.nodes != Long.MAX_VALUE) {
      text.add(values.nodes + " nodes");
    }
    if (values.moveNanos != Long.MAX_VALUE) {
      text.add(values.moveNanos / 1e6 + " ms");
    }
    if (values.clockNanos != Long.MAX_VALUE) {
      text.add("clock " + values.clockNanos / 1e9 + " s + " + values.incrementNanos / 1e9);
    }
    if (values.solveFrom > 0) {
      text.add("exact from " + values.solveFrom);
    }
    if (values.confidence < 100) {
      text.add("confidence " + values.confidence + "%");
    }
    if (values.atLeastOnePly) {
      text.add("at least one ply");
    }
    return text.isEmpty() ? "no limit" : String.join(", ", text);
  }
}
