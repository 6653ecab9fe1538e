package io.github.othello4j.cli.options;

import io.github.othello4j.search.Limits;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin that says when a search ends. */
public final class LimitOptions {
  @Option(names = "--depth", paramLabel = "PLIES", description = "Look this many discs ahead.")
  private @Nullable Integer depth;

  @Option(
      names = "--time",
      paramLabel = "TIME",
      description = "Search this long, such as 200ms, 1.5s or 2m.")
  private @Nullable Duration time;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "Visit this many positions; for MCTS, playouts.")
  private @Nullable Long nodes;

  @Option(
      names = "--exact",
      paramLabel = "EMPTIES",
      description = "Solve exactly at this many empty squares or fewer, whatever the depth.")
  private @Nullable Integer solveFrom;

  /** Creates the options with none given. */
  public LimitOptions() {}

  /** {@return the depth, if it was given} */
  public Optional<Integer> depth() {
    return Optional.ofNullable(depth);
  }

  /** {@return the time, if it was given} */
  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  /** {@return the number of nodes, if it was given} */
  public Optional<Long> nodes() {
    return Optional.ofNullable(nodes);
  }

  /** {@return the endgame horizon, if it was given} */
  public Optional<Integer> solveFrom() {
    return Optional.ofNullable(solveFrom);
  }

  /** {@return whether the user gave a depth, a time or a number of nodes} */
  public boolean isLimited() {
    return depth != null || time != null || nodes != null;
  }

  /** {@return whether the user gave a time or a number of nodes} */
  public boolean hasTimeOrNodes() {
    return time != null || nodes != null;
  }

  /**
   * {@return the limits that the options describe}
   *
   * @param fallback what applies unless {@link #isLimited()}
   */
  public Limits limits(Limits fallback) {
    Limits limits = isLimited() ? Limits.none() : fallback;
    limits = depth == null ? limits : limits.withDepth(depth);
    limits = time == null ? limits : limits.withTime(time);
    limits = nodes == null ? limits : limits.withNodes(nodes);
    return solveFrom == null ? limits : limits.withSolveFrom(solveFrom);
  }
}
