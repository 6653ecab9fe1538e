package io.github.othello4j.cli.input;

import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games of several files, read one at a time. It fails with an UncheckedIOException. */
public final class GameFileSequence implements AutoCloseable {
  private final Iterator<Path> files;
  private final InputOptions input;
  private final SkipBadOption bad;
  private @Nullable GameInput current;

  /**
   * Opens no file yet.
   *
   * @param files in the order to read them
   * @param input how to read them
   * @param bad told of each damaged game
   */
  public GameFileSequence(List<Path> files, InputOptions input, SkipBadOption bad) {
    this.files = files.iterator();
    this.input = input;
    this.bad = bad;
  }

  /** {@return the games} Unlike {@code flatMap}, its iterator never holds a whole file. */
  public Stream<GameRecord> stream() {
    return Stream.generate(this::read).takeWhile(Optional::isPresent).map(Optional::get);
  }

  private Optional<GameRecord> read() {
    try {
      Optional<GameRecord> record = readCurrent();
      while (record.isEmpty() && files.hasNext()) {
        close();
        current = input.open(files.next());
        record = readCurrent();
      }
      return record;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<GameRecord> readCurrent() throws IOException {
    while (current != null) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      try {
        return current.read();
      } catch (IllegalArgumentException e) {
        bad.skip(String.valueOf(e.getMessage()));
      }
    }
    return Optional.empty();
  }

  @Override
  public void close() throws IOException {
    if (current != null) {
      current.close();
    }
  }
}
