package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.cli.review.MoveText;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the background searches for hints, for the evaluation graph and for the losses of moves. */
final class BackgroundAnalysis {
  /** A position to score quickly, or with a move to review. */
  private record Job(Position position, @Nullable Move move) {}

  /**
   * With more empty squares a review takes no time. With fewer it solves, the fewer the quicker.
   */
  private static final int SLOWEST_EMPTIES = 24;

  private final Analysers analysers;
  private final LatestTaskRunner hintTask;
  private final LatestTaskRunner graphTask;
  private final Map<Position, PositionScore> scores = new HashMap<>();
  private final Map<Position, Map<Move, ReviewedMove>> reviews = new HashMap<>();
  private Runnable onChange = () -> {};
  private Consumer<Throwable> onFailure = failure -> {};
  private GameHistory history = GameHistory.of(Game.initial());
  private @Nullable Job running;
  private @Nullable Position hinted;
  private @Nullable SearchResult hints;

  BackgroundAnalysis(Analysers analysers, WindowExecutors executors) {
    this.analysers = analysers;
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
    this.history = history;
    Set<Position> kept = new HashSet<>(history.line().positions());
    scores.keySet().retainAll(kept);
    reviews.keySet().retainAll(kept);
    startNextJob();
  }

  /** {@return what is known so far of the legal moves; nothing while hints are off} */
  List<Hint> hints() {
    return Hint.of(
        hinted == null ? List.of() : analysers.hintBook().moves(hinted),
        hints == null ? List.of() : hints.moves());
  }

  /** {@return how sure the hints are, while they come from a selective solve} */
  OptionalInt hintConfidence() {
    return hints == null || hints.score().isExact() ? OptionalInt.empty() : hints.confidence();
  }

  OpeningText opening() {
    return OpeningText.of(history.game(), analysers.openings());
  }

  Optional<PositionScore> score(Position position) {
    return position.isOver()
        ? Optional.of(PositionScore.ofFinished(position))
        : Optional.ofNullable(scores.get(position));
  }

  Optional<ReviewedMove> review(Position position, Move move) {
    return Optional.ofNullable(reviews.getOrDefault(position, Map.of()).get(move));
  }

  /** {@return which move decided a finished game, once it and all after it are solved} */
  Optional<String> decided() {
    Game game = history.line();
    List<Position> positions = game.positions();
    for (int at = game.moves().size() - 1; at >= 0 && game.position().isOver(); at--) {
      Optional<ReviewedMove> solved =
          review(positions.get(at), game.moves().get(at)).filter(ReviewedMove::isExact);
      if (solved.isEmpty() || solved.get().changesOutcome()) {
        return solved.map(move -> MoveText.decided(game, move));
      }
    }
    return Optional.empty();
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
          interim -> analysers.hints().apply(position, interim), this::showHints, onFailure);
    }
  }

  private void showHints(SearchResult result) {
    if (result.depth() > 0) {
      hints = result;
      store(result.position(), PositionScore.of(result));
    }
  }

  /** Runs the most urgent job, in place of any other. */
  private void startNextJob() {
    Job job = nextPoint().or(this::nextReview).orElse(null);
    if (job == null) {
      graphTask.cancel();
    } else if (!job.equals(running) || !graphTask.isBusy()) {
      running = job;
      start(job.position(), job.move());
    }
  }

  private Optional<Job> nextPoint() {
    return Stream.concat(Stream.of(history.position()), history.line().positions().stream())
        .filter(position -> score(position).isEmpty())
        .map(position -> new Job(position, null))
        .findFirst();
  }

  /** Those beside the position shown come first, and then the quickest. */
  private Optional<Job> nextReview() {
    List<Job> jobs = new ArrayList<>();
    Position position = history.line().start();
    for (Move move : history.line().moves()) {
      jobs.add(new Job(position, move));
      position = position.play(move);
    }
    // The last position has no move yet, so it is scored by reviewing the likeliest.
    if (!position.isOver() && !reviews.containsKey(position)) {
      jobs.add(new Job(position, score(position).orElseThrow().line().get(0)));
    }
    int shown = history.position().emptyCount();
    return jobs.stream()
        .filter(job -> review(job.position(), Objects.requireNonNull(job.move())).isEmpty())
        .min(Comparator.comparingInt(job -> rank(job.position().emptyCount(), shown)));
  }

  private static int rank(int empties, int emptiesShown) {
    if (empties == emptiesShown || empties == emptiesShown + 1) {
      return -1;
    }
    return empties > SLOWEST_EMPTIES ? 0 : empties;
  }

  private void start(Position position, @Nullable Move move) {
    if (move == null) {
      graphTask.<SearchResult>start(
          interim -> analysers.graph().apply(position),
          result -> {
            store(position, PositionScore.of(result));
            startNextJob();
          },
          onFailure);
    } else {
      graphTask.<ReviewedMove>start(
          interim ->
              analysers
                  .reviewer()
                  .reviewMove(position, move)
                  .orElseThrow(CancellationException::new),
          reviewed -> {
            reviews.computeIfAbsent(position, unused -> new HashMap<>()).put(move, reviewed);
            store(position, PositionScore.of(reviewed));
            startNextJob();
          },
          onFailure);
    }
  }

  private void store(Position position, PositionScore score) {
    scores.merge(position, score, PositionScore::moreReliable);
    onChange.run();
  }
}
