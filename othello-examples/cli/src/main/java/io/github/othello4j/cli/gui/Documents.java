package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.GameFiles;
import io.github.othello4j.cli.play.Recorder;
import io.github.othello4j.cli.play.SavedSeats;
import io.github.othello4j.cli.play.Seats;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts games into a session and takes them out: new, open, paste, save and the log of finished
 * games. Files are read and written in the background, in order. A failure leaves the game alone.
 */
final class Documents {
  private record Replaced(Game line, Rivals.Seating seating, @Nullable GameRecord opened) {}

  private final Session session;
  private final Rivals rivals;
  private final Workers workers;
  private final Supplier<Game> newGames;
  private final Lane reading;
  private @Nullable GameRecord opened;
  private @Nullable Replaced previous;
  private @Nullable Recorder log;

  Documents(Session session, Rivals rivals, Workers workers, Supplier<Game> newGames) {
    this.session = session;
    this.rivals = rivals;
    this.workers = workers;
    this.newGames = newGames;
    this.reading = new Lane(workers.files(), workers.ui());
    session.onFinish(this::append);
  }

  void newGame() {
    setAside();
    session.start(newGames.get());
  }

  /** Returns to the game that New, Open or Paste replaced, so that a slip loses nothing. */
  void back() {
    Replaced earlier = previous;
    if (earlier == null) {
      session.tell(new Session.Notice("There is no previous game", true));
    } else {
      setAside();
      opened = earlier.opened();
      rivals.resume(earlier.line(), earlier.seating());
    }
  }

  void open(Path file) {
    read(
        "Cannot open " + file.getFileName(),
        () -> GameFiles.open(file),
        found -> {
          takeOver(found.record());
          session.tell(new Session.Notice("Opened " + found.describe(), false));
        });
  }

  /** Takes a game from a source of text that may be slow, as a clipboard can be. */
  void paste(Callable<String> text) {
    read("Cannot paste", () -> GameFiles.parse(text.call()), this::takeOver);
  }

  /** Seats you where the record says, or else to move, so that nobody plays your move for you. */
  private void takeOver(GameRecord record) {
    SavedSeats saved = new SavedSeats(record);
    show(record, saved.you().orElse(saved.toMove()));
    rivals.restore(saved);
  }

  void show(GameRecord record, Side you) {
    setAside();
    opened = record;
    session.start(record.game(), new Seats(you, session.seats().opponent()));
  }

  /** Saves the whole line, with any moves that can be redone. */
  void save(Path file) {
    GameRecord record = GameFiles.recordOf(session.timeline().line(), session.seats(), opened);
    write(
        "Cannot save " + file.getFileName(),
        () -> {
          GameFiles.save(file, record);
          return "Saved " + file;
        });
  }

  /** Logs games in a file from now on, if it can take them. */
  void recordIn(Path file) {
    new Lane(workers.files(), workers.ui())
        .<Recorder>start(
            interim -> Recorder.open(file),
            newLog -> {
              recordIn(newLog);
              session.tell(new Session.Notice("Finished games go to " + file, false));
            },
            failure -> session.fail("Cannot record in " + file.getFileName(), failure));
  }

  void recordIn(Recorder newLog) {
    log = newLog;
  }

  private void append(Game finished) {
    Recorder target = log;
    Seats seats = session.seats();
    if (target != null) {
      write("Cannot record the game", () -> target.add(finished, seats));
    }
  }

  /** Keeps the present game for {@link #back}, and drops any file that is still being read. */
  private void setAside() {
    reading.cancel();
    Game line = session.timeline().line();
    if (!line.moves().isEmpty()) {
      previous = new Replaced(line, rivals.seating(), opened);
    }
  }

  private <T> void read(String trouble, Callable<T> source, Consumer<T> use) {
    reading.start(interim -> source.call(), use, failure -> session.fail(trouble, failure));
  }

  /** Each write has a lane of its own, so that none replaces another. */
  private void write(String trouble, Callable<String> writer) {
    new Lane(workers.files(), workers.ui())
        .<String>start(
            interim -> writer.call(),
            report -> session.tell(new Session.Notice(report, false)),
            failure -> session.fail(trouble, failure));
  }
}
