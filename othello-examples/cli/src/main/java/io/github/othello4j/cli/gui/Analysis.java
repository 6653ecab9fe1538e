package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.Timeline;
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

/** The engine's opinions, found in the background: live hints, and the points of the graph. */
final class Analysis {
  /** How hard to search for the hints of one position, and for one point of the graph. */
  record Effort(Limits hints, Limits graph) {
    /** Hints come to rest, so that a window left open burns no CPU. */
    static final Effort NORMAL =
        new Effort(
            Limits.time(Duration.ofSeconds(10)),
            Limits.depth(8).withSolveFrom(16).withTime(Duration.ofMillis(400)));
  }

  private final Engine engine;
  private final Effort effort;
  private final Lane hinting;
  private final Lane graphing;
  private final Map<Position, Verdict> verdicts = new HashMap<>();
  private Runnable onChange = () -> {};
  private Consumer<Throwable> onFailure = failure -> {};
  private List<Position> wanted = List.of();
  private @Nullable Position hinted;
  private @Nullable SearchResult hints;

  Analysis(Engine engine, Effort effort, Workers workers) {
    this.engine = engine;
    this.effort = effort;
    this.hinting = new Lane(workers.hints(), workers.ui());
    this.graphing = new Lane(workers.graph(), workers.ui());
  }

  void listen(Runnable onChange, Consumer<Throwable> onFailure) {
    this.onChange = onChange;
    this.onFailure = onFailure;
  }

  /** Turns to a timeline. Hints for any other position are gone when this returns. */
  void follow(Timeline timeline, boolean withHints) {
    Position position = timeline.position();
    hint(withHints && !position.isOver() ? position : null);
    wanted = Stream.concat(Stream.of(position), timeline.line().positions().stream()).toList();
    verdicts.keySet().retainAll(new HashSet<>(wanted));
    if (!graphing.isBusy()) {
      graphNextPoint();
    }
  }

  /** {@return every legal move with its score, best first; none while hints are off} */
  List<ScoredMove> hints() {
    return hints == null ? List.of() : hints.moves();
  }

  Optional<Verdict> verdict(Position position) {
    return position.isOver()
        ? Optional.of(Verdict.ofFinished(position))
        : Optional.ofNullable(verdicts.get(position));
  }

  void stop() {
    hinting.cancel();
    graphing.cancel();
  }

  private void hint(@Nullable Position position) {
    if (Objects.equals(position, hinted)) {
      return;
    }
    hinting.cancel();
    hinted = position;
    hints = null;
    if (position != null) {
      hinting.<SearchResult>start(
          interim -> engine.analyze(position, effort.hints(), interim), this::showHints, onFailure);
    }
  }

  private void showHints(SearchResult result) {
    if (result.depth() > 0) {
      hints = result;
      note(result);
    }
  }

  private void graphNextPoint() {
    for (Position position : wanted) {
      if (verdict(position).isEmpty()) {
        graphing.<SearchResult>start(
            interim -> engine.search(position, effort.graph()),
            result -> {
              note(result);
              graphNextPoint();
            },
            onFailure);
        return;
      }
    }
  }

  private void note(SearchResult result) {
    verdicts.merge(result.position(), Verdict.of(result), Verdict::surer);
    onChange.run();
  }
}
