package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.GameRecorder;
import io.github.othello4j.cli.game.SavedPlayers;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * New, open, paste, save and the log of finished games. Files are read and written in the
 * background, in order. A failure leaves the game alone.
 */
final class GameFileController {
  private record Replaced(
      Game line, OpponentSelector.Selection selection, @Nullable GameRecord opened) {}

  private final GameSession session;
  private final OpponentSelector opponents;
  private final WindowExecutors executors;
  private final InputOptions input;
  private final Supplier<Game> newGames;
  private final LatestTaskRunner readTask;
  private Consumer<GameFiles.Loaded> picker = loaded -> {};
  private GameFiles.@Nullable Loaded listed;
  private @Nullable Replaced previous;
  private @Nullable GameRecorder log;

  GameFileController(
      GameSession session,
      OpponentSelector opponents,
      WindowExecutors executors,
      InputOptions input,
      Supplier<Game> newGames) {
    this.input = input;
    this.session = session;
    this.opponents = opponents;
    this.executors = executors;
    this.newGames = newGames;
    this.readTask = new LatestTaskRunner(executors.files(), executors.ui());
    session.onFinish(this::append);
  }

  /** Sets what lets the user choose among a file's games, and then calls {@link #open}. */
  void onSeveralGames(Consumer<GameFiles.Loaded> listener) {
    picker = listener;
  }

  void newGame() {
    rememberPrevious();
    session.start(newGames.get());
    if (session.players().opponent().isPresent()) {
      String text = "New game: you play " + session.players().you() + ", as in the last one";
      session.showNotice(new GameSession.Notice(text, false));
    }
  }

  /** Returns to the game that New, Open or Paste replaced, so that a wrong click loses nothing. */
  void back() {
    Replaced earlier = previous;
    if (earlier == null) {
      session.showNotice(new GameSession.Notice("There is no previous game", true));
    } else {
      rememberPrevious();
      session.setOpened(earlier.opened());
      opponents.resume(earlier.line(), earlier.selection());
    }
  }

  /** Opens a file's only game, or offers its games to choose from. */
  void open(Path file) {
    open(file, null);
  }

  void open(Path file, @Nullable Integer number) {
    List<String> warnings = new ArrayList<>();
    read(
        "Cannot open " + file.getFileName(),
        () -> GameFiles.open(file, number, input, warnings::add),
        loaded -> {
          listed = loaded;
          if (number == null && loaded.games().size() > 1) {
            picker.accept(loaded);
          } else {
            load(loaded.record());
            report("Opened " + loaded.describe(), warnings);
          }
        });
  }

  /** Shows the game that the command line names. */
  void resume(GameFiles.Loaded loaded, Side you) {
    listed = loaded;
    show(loaded.record(), you);
  }

  boolean hasSeveralGames() {
    return listed != null && listed.games().size() > 1;
  }

  /** Offers the games of the file that was last opened again. */
  void pickAgain() {
    if (listed != null) {
      picker.accept(listed);
    }
  }

  /** Returns from a variation to the opened game, at the move where the two part. */
  void returnToOpened() {
    GameRecord record = session.opened().orElse(null);
    if (record != null) {
      List<Position> theirs = record.game().positions();
      long shared =
          session.history().game().positions().stream().takeWhile(theirs::contains).count();
      show(record, session.players().you());
      session.goTo((int) shared - 1);
    }
  }

  /** Starts from a board that was set up, with the user to move. */
  void setUp(Position position) {
    load(GameRecord.of(Game.from(position)));
  }

  /** Takes a game from a source of text that may be slow, as a clipboard can be. */
  void paste(Callable<String> text) {
    List<String> warnings = new ArrayList<>();
    read(
        "Cannot paste",
        () -> GameFiles.parse(text.call(), input, warnings::add),
        record -> {
          load(record);
          if (!warnings.isEmpty()) {
            report("Pasted", warnings);
          }
        });
  }

  /** The status line has room for one warning. */
  private void report(String done, List<String> warnings) {
    String more = warnings.size() > 1 ? " (and " + (warnings.size() - 1) + " more)" : "";
    String text = warnings.isEmpty() ? done : done + "; " + warnings.get(0) + more;
    session.showNotice(new GameSession.Notice(text, false));
  }

  /** Gives the user the colour that the record names, or else the side to move. */
  private void load(GameRecord record) {
    SavedPlayers saved = new SavedPlayers(record);
    show(record, saved.you().orElse(saved.toMove()));
    opponents.restore(saved);
  }

  private void show(GameRecord record, Side you) {
    rememberPrevious();
    session.setOpened(record);
    session.start(record.game(), new GamePlayers(you, session.players().opponent()));
  }

  /** Saves the whole line, with any moves that can be redone. */
  void save(Path file) {
    GameRecord record =
        GameFiles.recordOf(
            session.history().line(), session.players(), session.opened().orElse(null));
    write(
        "Cannot save " + file.getFileName(),
        () -> {
          GameFiles.save(file, record);
          return "Saved " + file;
        });
  }

  /** Logs games in a file from now on, if it can take them. */
  void recordIn(Path file) {
    BoardShape board = session.history().position().shape();
    new LatestTaskRunner(executors.files(), executors.ui())
        .<GameRecorder>start(
            interim -> GameRecorder.open(file, board),
            newLog -> {
              recordIn(newLog);
              session.showNotice(new GameSession.Notice("Finished games go to " + file, false));
            },
            failure -> session.fail("Cannot record in " + file.getFileName(), failure));
  }

  void recordIn(GameRecorder newLog) {
    log = newLog;
  }

  private void append(Game finished) {
    GameRecorder target = log;
    GamePlayers players = session.players();
    if (target != null) {
      write("Cannot record the game", () -> target.add(finished, players));
    }
  }

  /** Keeps the present game for {@link #back}, and drops any file that is still being read. */
  private void rememberPrevious() {
    readTask.cancel();
    Game line = session.history().line();
    boolean isOpened = session.opened().filter(record -> record.game().equals(line)).isPresent();
    if (isOpened || !line.moves().isEmpty()) {
      previous = new Replaced(line, opponents.selection(), session.opened().orElse(null));
    }
  }

  private <T> void read(String errorPrefix, Callable<T> source, Consumer<T> use) {
    readTask.start(interim -> source.call(), use, failure -> session.fail(errorPrefix, failure));
  }

  /** Each write has a runner of its own, so that none cancels another. */
  private void write(String errorPrefix, Callable<String> writer) {
    new LatestTaskRunner(executors.files(), executors.ui())
        .<String>start(
            interim -> writer.call(),
            report -> session.showNotice(new GameSession.Notice(report, false)),
            failure -> session.fail(errorPrefix, failure));
  }
}
