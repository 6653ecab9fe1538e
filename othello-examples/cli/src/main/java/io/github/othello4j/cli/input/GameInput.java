package io.github.othello4j.cli.input;

import io.github.othello4j.core.format.GameFormatException;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records of a file, one at a time. Those of a zip archive's members follow each other. */
public final class GameInput implements Closeable, Iterable<GameRecord> {
  private final InputStream in;
  private final String name;
  private final @Nullable Path file;
  private final Decoder decoder;
  private final Archive archive;
  private @Nullable ZippedNames zippedNames;
  private @Nullable RecordReader reader;

  private GameInput(InputStream in, String name, @Nullable Path file, Decoder decoder)
      throws IOException {
    this.in = in;
    this.name = name;
    this.file = file;
    this.decoder = decoder;
    archive = new Archive(in, name);
  }

  static GameInput open(InputStream in, String name, @Nullable Path file, Decoder decoder)
      throws IOException {
    Closeable opened = in;
    try {
      GameInput input = new GameInput(in, name, file, decoder);
      opened = input;
      input.reader = input.nextReader();
      if (input.reader == null) {
        throw new IllegalArgumentException(name + " holds no file of games");
      }
      return input;
    } catch (IOException | RuntimeException e) {
      opened.close();
      throw e;
    }
  }

  /** {@return what messages call the file} */
  public String name() {
    return name;
  }

  /**
   * {@return the next record, or nothing at the end}
   *
   * @throws IOException if the file cannot be read any further
   * @throws IllegalArgumentException if the record is damaged; the next call reads the one after
   */
  public Optional<GameRecord> read() throws IOException {
    for (; reader != null; reader = nextReader()) {
      Optional<GameRecord> record = reader.read();
      if (record.isPresent()) {
        return record;
      }
    }
    return Optional.empty();
  }

  /**
   * {@return the next sound record, or nothing at the end}
   *
   * @param bad takes the damaged records before it
   * @throws IOException if the file cannot be read any further
   */
  public Optional<GameRecord> read(SkipBadOption bad) throws IOException {
    while (true) {
      try {
        return read();
      } catch (IllegalArgumentException e) {
        bad.skip(String.valueOf(e.getMessage()));
      }
    }
  }

  /** Warns if anything follows the first record, for a command that takes only that one. */
  void reportRest() throws IOException {
    try {
      if (read().isPresent()) {
        decoder
            .warnings()
            .accept(name + " holds several games: this is the first, and --game chooses another");
      }
    } catch (IllegalArgumentException e) {
      decoder
          .warnings()
          .accept("only the first game is used, and what follows it is damaged: " + e.getMessage());
    }
  }

  /** {@return the records not yet read} It fails with an {@link UncheckedIOException}. */
  public Stream<GameRecord> stream() {
    return Stream.generate(this::readUnchecked).takeWhile(Optional::isPresent).map(Optional::get);
  }

  @Override
  public Iterator<GameRecord> iterator() {
    return stream().iterator();
  }

  @Override
  public void close() throws IOException {
    try (in) {
      if (zippedNames != null) {
        zippedNames.close();
      }
    }
  }

  private Optional<GameRecord> readUnchecked() {
    try {
      return read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A zip archive may hold other files too, such as a README. A member that has games and cannot be
   * opened is one damaged record.
   */
  private @Nullable RecordReader nextReader() throws IOException {
    for (Archive.Member member = archive.next(); member != null; member = archive.next()) {
      if (archive.isZip() && ZippedNames.isNameFile(member)) {
        continue;
      }
      try {
        if (archive.isZip() && member.isZip()) {
          throw new IllegalArgumentException(member.name() + " is a zip inside a zip: unpack it");
        }
        return decoder.open(member.bytes(), member.name(), this::supplyNames);
      } catch (IllegalArgumentException e) {
        if (!archive.isZip()) {
          throw e;
        }
        if (!(e instanceof GameFormatException refusal && refusal.isUnrecognised())) {
          return RecordReader.failingOnce(e);
        }
        decoder.warnings().accept("skipped " + e.getMessage());
      }
    }
    return null;
  }

  /** Names in the archive count before those beside it. */
  private void supplyNames(GameReader games) throws IOException {
    Path folder = file == null ? null : file.toAbsolutePath().getParent();
    if (file == null || folder == null) {
      return;
    }
    games.useNamesIn(folder);
    if (archive.isZip() && Files.isRegularFile(file)) {
      if (zippedNames == null) {
        zippedNames = new ZippedNames();
        zippedNames.unpack(file);
      }
      games.useNamesIn(zippedNames.folder());
    }
  }
}
