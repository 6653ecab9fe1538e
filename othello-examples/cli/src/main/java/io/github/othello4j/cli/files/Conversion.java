package io.github.othello4j.cli.files;

import io.github.othello4j.cli.input.GameInput;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameFormatException;
import io.github.othello4j.core.format.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The records of several files on their way to one format, with a tally of what is lost. */
final class Conversion implements Iterator<GameRecord>, Closeable {
  private final Queue<Path> files;
  private final GameFormat target;
  private final InputOptions input;
  private final SkipBadOption bad;
  private final boolean everyPosition;
  private final Queue<GameRecord> ready = new ArrayDeque<>();
  private final Set<String> omitted = new LinkedHashSet<>();
  private @Nullable GameInput reader;
  private String fileName = "";
  private long recordNumber;
  private long written;
  private boolean warned;

  Conversion(
      List<Path> files,
      GameFormat target,
      InputOptions input,
      SkipBadOption bad,
      boolean everyPosition) {
    this.files = new ArrayDeque<>(files);
    this.target = target;
    this.input = input;
    this.bad = bad;
    this.everyPosition = everyPosition;
  }

  long written() {
    return written;
  }

  Set<String> omitted() {
    return omitted;
  }

  @Override
  public boolean hasNext() {
    try {
      while (ready.isEmpty() && (reader != null || !files.isEmpty())) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException();
        }
        if (reader == null) {
          open(files.remove());
        } else {
          advance(reader);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (ready.isEmpty() && written == 0 && (warned || bad.skipped() > 0)) {
      String cause = bad.skipped() > 0 ? bad.skipped() + " skipped" : "no game was found";
      throw new IllegalArgumentException("nothing was converted: " + cause);
    }
    return !ready.isEmpty();
  }

  @Override
  public GameRecord next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    written++;
    return ready.remove();
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
      reader = null;
    }
  }

  private void open(Path file) throws IOException {
    recordNumber = 0;
    reader =
        file.toString().equals("-")
            ? input.openStandardInput(this::warn)
            : input.open(file, this::warn);
    fileName = reader.name();
  }

  private void warn(String warning) {
    warned = true;
    InputOptions.PRINT.accept(warning);
  }

  private void advance(GameInput source) throws IOException {
    recordNumber++;
    Optional<GameRecord> record;
    try {
      record = source.read();
    } catch (IllegalArgumentException e) {
      bad.skip(String.valueOf(e.getMessage()));
      return;
    }
    if (record.isEmpty()) {
      close();
    } else {
      accept(everyPosition ? positionsOf(record.get()) : List.of(record.get()));
    }
  }

  /** Tries the format here, where the file and the record are still known. */
  private void accept(List<GameRecord> records) {
    try {
      records.forEach(target::format);
    } catch (GameFormatException e) {
      bad.skip(fileName + ", record " + recordNumber + ": " + e.getMessage());
      return;
    }
    records.forEach(record -> omitted.addAll(target.omits(record)));
    ready.addAll(records);
  }

  private static List<GameRecord> positionsOf(GameRecord game) {
    return game.game().positions().stream().map(position -> labelled(position, game)).toList();
  }

  private static GameRecord labelled(Position position, GameRecord game) {
    GameRecord record =
        GameRecord.of(Game.from(position))
            .withPlayers(game.player(Side.BLACK).orElse(""), game.player(Side.WHITE).orElse(""))
            .withEvent(game.event().orElse(""))
            .withDate(game.date().orElse(""));
    if (position.equals(game.game().position())) {
      record = record.withMoveScores(game.moveScores());
    }
    if (game.margin(Side.BLACK).isPresent()) {
      return record.withMargin(Side.BLACK, game.margin(Side.BLACK).getAsInt());
    }
    return game.winner().map(record::withWinner).orElse(record);
  }
}
