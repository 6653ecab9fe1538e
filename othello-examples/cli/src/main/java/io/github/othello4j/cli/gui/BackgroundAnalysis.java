package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the background searches for hints and for the evaluation graph. */
final class BackgroundAnalysis {
  /** The limits for the hints of one position, and for one point of the graph. */
  record SearchLimits(Limits hints, Limits graph) {
    /** Hints have a time limit, so that an idle window uses no CPU. */
    static final SearchLimits NORMAL =
        new SearchLimits(
            Limits.time(Duration.ofSeconds(10)),
            Limits.depth(8).withSolveFrom(16).withTime(Duration.ofMillis(400)));
  }

  private final Engine engine;
  private final SearchLimits limits;
  private final LatestTaskRunner hintTask;
  private final LatestTaskRunner graphTask;
  private final Map<Position, PositionScore> scores = new HashMap<>();
  private Runnable onChange = () -> {};
  private Consumer<Throwable> onFailure = failure -> {};
  private List<Position> wanted = List.of();
  private @Nullable Position hinted;
  private @Nullable SearchResult hints;

  BackgroundAnalysis(Engine engine, SearchLimits limits, WindowExecutors executors) {
    this.engine = engine;
    this.limits = limits;
    this.hintTask = new LatestTaskRunner(executors.hints(), executors.ui());
    this.graphTask = new LatestTaskRunner(executors.graph(), executors.ui());
  }

  void listen(Runnable onChange, Consumer<Throwable> onFailure) {
    this.onChange = onChange;
    this.onFailure = onFailure;
  }

  /** Starts analysing a history, and discards the hints for any other position. */
  void follow(GameHistory history, boolean withHints) {
    Position position = history.position();
    hint(withHints && !position.isOver() ? position : null);
    wanted = Stream.concat(Stream.of(position), history.line().positions().stream()).toList();
    scores.keySet().retainAll(new HashSet<>(wanted));
    if (!graphTask.isBusy()) {
      graphNextPoint();
    }
  }

  /** {@return every legal move with its score, best first; none while hints are off} */
  List<ScoredMove> hints() {
    return hints == null ? List.of() : hints.moves();
  }

  Optional<PositionScore> score(Position position) {
    return position.isOver()
        ? Optional.of(PositionScore.ofFinished(position))
        : Optional.ofNullable(scores.get(position));
  }

  void stop() {
    hintTask.cancel();
    graphTask.cancel();
  }

  private void hint(@Nullable Position position) {
    if (Objects.equals(position, hinted)) {
      return;
    }
    hintTask.cancel();
    hinted = position;
    hints = null;
    if (position != null) {
      hintTask.<SearchResult>start(
          interim -> engine.analyze(position, limits.hints(), interim), this::showHints, onFailure);
    }
  }

  private void showHints(SearchResult result) {
    if (result.depth() > 0) {
      hints = result;
      storeScore(result);
    }
  }

  private void graphNextPoint() {
    for (Position position : wanted) {
      if (score(position).isEmpty()) {
        graphTask.<SearchResult>start(
            interim -> engine.search(position, limits.graph()),
            result -> {
              storeScore(result);
              graphNextPoint();
            },
            onFailure);
        return;
      }
    }
  }

  private void storeScore(SearchResult result) {
    scores.merge(result.position(), PositionScore.of(result), PositionScore::moreReliable);
    onChange.run();
  }
}
