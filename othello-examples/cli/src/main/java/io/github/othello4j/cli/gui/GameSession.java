package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.SavedPlayers;
import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Turn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The game in the window: who plays, what was played, and the opponent's search. Call it only on
 * the UI thread; no method blocks.
 */
final class GameSession {
  /**
   * A message for the player, shown until the game next changes. One that is no error outlasts the
   * opponent's moves, so that there is time to read it.
   */
  record Notice(String text, boolean isError) {}

  private static final Set<Side> BOTH_SIDES = Set.of(Side.BLACK, Side.WHITE);

  private final BackgroundAnalysis analysis;
  private final LatestTaskRunner opponentTask;
  private final SplittableRandom random;
  private final Duration minMoveTime;
  private final List<Runnable> listeners = new ArrayList<>();
  private Consumer<Game> onFinish = game -> {};
  private GamePlayers players;
  private GameHistory history = GameHistory.of(Game.initial());
  private @Nullable GameRecord opened;
  private boolean hintsShown;
  private @Nullable Notice notice;

  /**
   * Makes a session that is idle until {@link #start}.
   *
   * @param minMoveTime the least time that the opponent takes, so that each move can be seen
   */
  GameSession(
      GamePlayers players,
      BackgroundAnalysis analysis,
      WindowExecutors executors,
      SplittableRandom random,
      Duration minMoveTime) {
    this.players = players;
    this.analysis = analysis;
    this.opponentTask = new LatestTaskRunner(executors.opponent(), executors.ui());
    this.random = random;
    this.minMoveTime = minMoveTime;
    analysis.listen(this::changed, failure -> fail("No evaluation", failure));
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Sets the listener that is called when a move played in this session ends the game. */
  void onFinish(Consumer<Game> listener) {
    onFinish = listener;
  }

  GameHistory history() {
    return history;
  }

  GamePlayers players() {
    return players;
  }

  /** {@return the record that was last opened or pasted, however play went on} */
  Optional<GameRecord> opened() {
    return Optional.ofNullable(opened);
  }

  void setOpened(@Nullable GameRecord record) {
    opened = record;
  }

  /** {@return the opened record, if it is other people's game and the line is still theirs} */
  Optional<GameRecord> studied() {
    return opened()
        .filter(record -> new SavedPlayers(record).areOthers())
        .filter(record -> record.game().passIfForced().equals(history.line()));
  }

  boolean isYou(Side side) {
    return players.isYou(side) && studied().isEmpty();
  }

  String name(Side side) {
    return studied()
        .map(record -> record.player(side).orElse(side.toString()))
        .orElse(isYou(side) ? "You" : players.name(side));
  }

  /** {@return false while the best line would give away a move of a game in progress} */
  boolean showsBestLine() {
    return hintsShown || studied().isPresent() || history.line().position().isOver();
  }

  BackgroundAnalysis analysis() {
    return analysis;
  }

  Optional<Notice> notice() {
    return Optional.ofNullable(notice);
  }

  boolean hintsShown() {
    return hintsShown;
  }

  boolean isThinking() {
    return opponentTask.isBusy();
  }

  boolean isHumansTurn() {
    return !position().isOver() && humans().contains(position().sideToMove());
  }

  boolean isOpponentsTurn() {
    return !position().isOver() && !isHumansTurn();
  }

  /** {@return whether {@link #moveNow} does anything} */
  boolean canMoveNow() {
    return isOpponentsTurn() || (isBrowsing() && players.opponent().isPresent());
  }

  /** Goes on from the end of a game. */
  void start(Game game) {
    show(GameHistory.of(game));
  }

  void start(Game game, GamePlayers newPlayers) {
    players = newPlayers;
    start(game);
  }

  void setPlayers(GamePlayers newPlayers) {
    Notice kept = newPlayers.you() == players.you() ? informativeNotice() : null;
    players = newPlayers;
    show(history, kept);
  }

  /**
   * Plays a person's move, or says why not. Out of turn it does nothing. In other people's game,
   * their own move is a step forward, and any other takes over that colour.
   */
  void play(Move move) {
    if (isBrowsing() && history.line().moves().get(history.ply()).equals(move)) {
      stepForward();
    } else if (isHumansTurn()) {
      try {
        GameHistory next = history.play(move);
        if (isBrowsing()) {
          players = new GamePlayers(position().sideToMove(), players.opponent());
        }
        advance(next, null);
      } catch (IllegalMoveException e) {
        showNotice(new Notice(GameMessages.illegalMove(e), true));
      }
    }
  }

  boolean canUndo() {
    return undone().isPresent();
  }

  void undo() {
    undone().ifPresent(this::show);
  }

  void redo() {
    history.redo(humans()).ifPresent(this::show);
  }

  void stepBack() {
    history.undo(BOTH_SIDES).ifPresent(this::show);
  }

  void stepForward() {
    goTo(history.ply() + 1);
  }

  /** Shows another ply of the line. Before its end the opponent waits for {@link #moveNow}. */
  void goTo(int ply) {
    GameHistory there = history.at(ply);
    if (there.ply() != history.ply()) {
      show(there);
    }
  }

  /** Takes the opponent's best move so far, or lets a waiting opponent play on from here. */
  void moveNow() {
    if (isThinking()) {
      opponentTask.interrupt();
    } else if (canMoveNow()) {
      players = new GamePlayers(position().sideToMove().opponent(), players.opponent());
      show(GameHistory.of(history.game()));
    }
  }

  void showHints(boolean shown) {
    hintsShown = shown;
    analyse();
    changed();
  }

  void showNotice(Notice message) {
    notice = message;
    changed();
  }

  void fail(String what, Throwable failure) {
    showNotice(new Notice(what + ": " + ErrorMessages.describe(failure), true));
  }

  /** Ends every search. */
  void stop() {
    opponentTask.cancel();
    analysis.stop();
  }

  private Optional<GameHistory> undone() {
    return history.undo(studied().isPresent() ? BOTH_SIDES : players.humans());
  }

  /** The colours that a person may move for here. */
  private Set<Side> humans() {
    return isBrowsing() ? BOTH_SIDES : players.humans();
  }

  private boolean isBrowsing() {
    return studied().isPresent() && !history.isAtEnd();
  }

  private @Nullable Notice informativeNotice() {
    return notice == null || notice.isError() ? null : notice;
  }

  private void advance(GameHistory next, @Nullable Notice kept) {
    show(next, kept);
    if (position().isOver()) {
      onFinish.accept(next.game());
    }
  }

  private void show(GameHistory next) {
    show(next, null);
  }

  /** Every change of position or players calls this, which cancels the search for the old one. */
  private void show(GameHistory next, @Nullable Notice kept) {
    opponentTask.cancel();
    history = next;
    notice = kept;
    if (isOpponentsTurn() && history.isAtEnd()) {
      players.opponent().ifPresent(this::think);
    }
    analyse();
    changed();
  }

  private void think(Player opponent) {
    GameHistory asked = history;
    SplittableRandom turnRandom = random.split();
    long notBefore = System.nanoTime() + minMoveTime.toNanos();
    opponentTask.<GameHistory>start(
        interim -> {
          GameHistory next = asked.play(opponent.choose(Turn.of(asked.game(), turnRandom)));
          waitUntil(notBefore);
          return next;
        },
        next -> advance(next, informativeNotice()),
        failure -> reportFailure(opponent, failure));
  }

  /** An external engine that is interrupted is killed, and gives no move. */
  private void reportFailure(Player opponent, Throwable failure) {
    if (failure instanceof CancellationException) {
      showNotice(new Notice(opponent.name() + " cannot be hurried, and has stopped", true));
    } else {
      fail(opponent.name() + " did not move", failure);
    }
  }

  private static void waitUntil(long nanoTime) {
    try {
      TimeUnit.NANOSECONDS.sleep(nanoTime - System.nanoTime());
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void analyse() {
    analysis.follow(history, hintsShown && !isThinking());
  }

  private Position position() {
    return history.position();
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
