package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.Seats;
import io.github.othello4j.cli.play.Timeline;
import io.github.othello4j.cli.play.Words;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Turn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The game in the window: who plays, what was played, and the opponent's search. Call it on the
 * interface's thread alone; no method waits.
 */
final class Session {
  /** A message for the player, which stands until the game next changes. */
  record Notice(String text, boolean isError) {}

  private final Analysis analysis;
  private final Lane thinking;
  private final SplittableRandom random;
  private final Duration pace;
  private final List<Runnable> listeners = new ArrayList<>();
  private Consumer<Game> onFinish = game -> {};
  private Seats seats;
  private Timeline timeline = Timeline.of(Game.initial());
  private boolean hintsShown;
  private @Nullable Notice notice;

  /**
   * Makes a session that rests until {@link #start}.
   *
   * @param pace the least time that the opponent takes, so that each move can be seen
   */
  Session(Seats seats, Analysis analysis, Workers workers, SplittableRandom random, Duration pace) {
    this.seats = seats;
    this.analysis = analysis;
    this.thinking = new Lane(workers.opponent(), workers.ui());
    this.random = random;
    this.pace = pace;
    analysis.listen(this::changed, failure -> fail("No evaluation", failure));
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Sets who hears of a game that a move played here has ended. */
  void onFinish(Consumer<Game> listener) {
    onFinish = listener;
  }

  Timeline timeline() {
    return timeline;
  }

  Seats seats() {
    return seats;
  }

  Analysis analysis() {
    return analysis;
  }

  Optional<Notice> notice() {
    return Optional.ofNullable(notice);
  }

  boolean hintsShown() {
    return hintsShown;
  }

  boolean isThinking() {
    return thinking.isBusy();
  }

  boolean isHumansTurn() {
    return !position().isOver() && seats.humans().contains(position().sideToMove());
  }

  boolean isOpponentsTurn() {
    return !position().isOver() && !isHumansTurn();
  }

  /** Goes on from the end of a game. */
  void start(Game game) {
    show(Timeline.of(game));
  }

  void start(Game game, Seats newSeats) {
    seats = newSeats;
    start(game);
  }

  void seat(Seats newSeats) {
    Notice news = notice;
    seats = newSeats;
    show(timeline);
    if (news != null && !news.isError()) {
      tell(news);
    }
  }

  /** Plays a person's move, or says why not. Out of turn it does nothing. */
  void play(Move move) {
    if (isHumansTurn()) {
      try {
        advance(timeline.play(move));
      } catch (IllegalMoveException e) {
        tell(new Notice(Words.refusal(e), true));
      }
    }
  }

  void undo() {
    timeline.undo(seats.humans()).ifPresent(this::show);
  }

  void redo() {
    timeline.redo(seats.humans()).ifPresent(this::show);
  }

  /** Shows another place in the line. Before its end the opponent waits for {@link #moveNow}. */
  void goTo(int place) {
    Timeline there = timeline.at(place);
    if (there.place() != timeline.place()) {
      show(there);
    }
  }

  /** Takes the opponent's best move so far, or lets a waiting opponent play on from here. */
  void moveNow() {
    if (isThinking()) {
      thinking.hurry();
    } else if (isOpponentsTurn()) {
      show(Timeline.of(timeline.game()));
    }
  }

  void showHints(boolean shown) {
    hintsShown = shown;
    analyse();
    changed();
  }

  void tell(Notice news) {
    notice = news;
    changed();
  }

  void fail(String what, Throwable failure) {
    tell(new Notice(what + ": " + Words.cause(failure), true));
  }

  /** Ends every search. */
  void stop() {
    thinking.cancel();
    analysis.stop();
  }

  private void advance(Timeline next) {
    show(next);
    if (position().isOver()) {
      onFinish.accept(next.game());
    }
  }

  /** Every change of position or players passes here, which is why no stale search can move. */
  private void show(Timeline next) {
    thinking.cancel();
    timeline = next;
    notice = null;
    if (isOpponentsTurn() && timeline.isAtEnd()) {
      seats.opponent().ifPresent(this::think);
    }
    analyse();
    changed();
  }

  private void think(Player opponent) {
    Timeline asked = timeline;
    SplittableRandom dice = random.split();
    long notBefore = System.nanoTime() + pace.toNanos();
    thinking.<Timeline>start(
        interim -> {
          Timeline next = asked.play(opponent.choose(Turn.of(asked.game(), dice)));
          waitUntil(notBefore);
          return next;
        },
        this::advance,
        failure -> recover(opponent, failure));
  }

  /** An outside engine has no best move so far: hurrying it only stops it. */
  private void recover(Player opponent, Throwable failure) {
    if (failure instanceof CancellationException) {
      tell(new Notice(opponent.name() + " cannot be hurried, and has stopped", true));
    } else {
      fail(opponent.name() + " did not move", failure);
    }
  }

  private static void waitUntil(long nanoTime) {
    try {
      TimeUnit.NANOSECONDS.sleep(nanoTime - System.nanoTime());
    } catch (InterruptedException hurried) {
      Thread.currentThread().interrupt();
    }
  }

  private void analyse() {
    analysis.follow(timeline, hintsShown && !isThinking());
  }

  private Position position() {
    return timeline.position();
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
