package io.github.othello4j.core.format;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.detection.Detection;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.Warnings;
import io.github.othello4j.core.internal.Backports;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of a file one at a time, so the file may be larger than the heap. The content
 * decides the format and the text encoding, and every move is checked. Not thread-safe.
 *
 * <pre>{@code
 * try (GameReader reader = GameReader.open(Path.of("games.ggf"))) {
 *   for (GameRecord record : reader) {
 *     Position last = record.game().position();
 *   }
 * }
 * }</pre>
 *
 * <p>Damaged content throws {@link GameFormatException}, which is <em>unchecked</em>: catching
 * {@link IOException} does not catch it. Catch both for a user's file, or use {@link #skipBad}.
 */
public final class GameReader implements Closeable, Iterable<GameRecord> {
  private final String name;
  private final Closeable input;
  private final Warnings warnings;
  private final GameFormat format;
  private final RecordSource source;
  private final @Nullable TextInput text;
  private @Nullable Consumer<? super GameFormatException> badRecords;
  private long count;

  private GameReader(String name, Closeable input, Warnings warnings, Detection detected) {
    this.name = name;
    this.input = input;
    this.warnings = warnings;
    format = GameFormat.named(detected.format().name());
    source = detected.records();
    text = detected.text();
  }

  /**
   * {@return a reader of a file}
   *
   * @param file in any {@link GameFormat}. A WTHOR file gets its names from its folder; see {@link
   *     #useNamesIn}.
   * @throws IOException if it cannot be read
   * @throws GameFormatException if it is in no known format
   */
  public static GameReader open(Path file) throws IOException {
    return openFile(file, null);
  }

  /**
   * {@return a reader of a file in a known encoding} Otherwise it is as {@link #open(Path)}.
   *
   * @param file in any {@link GameFormat}
   * @param charset that of its text, or of a WTHOR file's names, whatever the file says
   * @throws IOException if it cannot be read
   * @throws GameFormatException if it is in no known format
   */
  public static GameReader open(Path file, Charset charset) throws IOException {
    return openFile(file, Objects.requireNonNull(charset, "charset"));
  }

  /**
   * {@return a reader of a stream, which it closes} It looks up to 64 KiB ahead.
   *
   * @param in the bytes of a file
   * @param name what error messages call it
   * @throws IOException if it cannot be read
   * @throws GameFormatException if it is in no known format
   */
  public static GameReader open(InputStream in, String name) throws IOException {
    return open(in, name, null, null);
  }

  /**
   * {@return a reader of a stream in a known encoding, which it closes}
   *
   * @param in the bytes of a file
   * @param name what error messages call it
   * @param charset that of its text, whatever the file says
   * @throws IOException if it cannot be read
   * @throws GameFormatException if it is in no known format
   */
  public static GameReader open(InputStream in, String name, Charset charset) throws IOException {
    return open(in, name, Objects.requireNonNull(charset, "charset"), null);
  }

  /**
   * {@return all the records of a file, as an unmodifiable list}
   *
   * @param file one small enough for the heap
   * @throws IOException if it cannot be read
   * @throws GameFormatException at the first damaged record
   */
  public static List<GameRecord> readAll(Path file) throws IOException {
    try (GameReader reader = open(file)) {
      return reader.stream().collect(Backports.toList());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static GameReader openFile(Path file, @Nullable Charset charset) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file of games");
    }
    Path folder = file.toAbsolutePath().getParent();
    return open(Files.newInputStream(file), file.toString(), charset, folder);
  }

  private static GameReader open(
      InputStream in, String name, @Nullable Charset charset, @Nullable Path folder)
      throws IOException {
    try {
      Warnings warnings = new Warnings(name);
      Detection detected = Detection.ofBytes(GameFormat.implementations(), in, charset, warnings);
      if (folder != null) {
        detected.records().useNamesIn(folder);
      }
      return new GameReader(name, in, warnings, detected);
    } catch (IOException | RuntimeException e) {
      in.close();
      if (e instanceof FormatFault refusal) {
        throw new GameFormatException(name, refusal);
      }
      throw e;
    }
  }

  static GameRecord single(String content) {
    try {
      TextInput text = new TextInput(new StringReader(content), new Warnings(""));
      Detection detected = Detection.ofText(GameFormat.implementations(), text);
      GameReader reader = new GameReader("", () -> {}, text.warnings(), detected);
      GameRecord record =
          reader.read().orElseThrow(() -> new GameFormatException("the text holds no game"));
      if (reader.read().isPresent()) {
        throw new GameFormatException("the text holds several games, and one was expected");
      }
      return record;
    } catch (FormatFault e) {
      throw new GameFormatException("", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** {@return the format that was detected; a transcript for an empty file} */
  public GameFormat format() {
    return format;
  }

  /**
   * Goes on past damaged records from now on, where it would have thrown.
   *
   * @param listener told of each one, on the reading thread
   * @return this reader
   */
  public GameReader skipBad(Consumer<? super GameFormatException> listener) {
    badRecords = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /**
   * Reports what is skipped or assumed without being an error: squares in other text, a table's
   * other columns, bytes that are not UTF-8. It stops after 100, and says so.
   *
   * @param listener told in a sentence for people, whose form may change; also, at once, of what
   *     has come up so far
   * @return this reader
   */
  public GameReader onWarning(Consumer<? super String> listener) {
    warnings.sendTo(Objects.requireNonNull(listener, "listener"));
    return this;
  }

  /**
   * Says where the names of WTHOR games are. Other formats ignore this.
   *
   * @param folder one with {@code WTHOR.JOU} and {@code WTHOR.TRN}, or else with just one name file
   *     of each extension. Names of a kind that it lacks stay as they were.
   * @return this reader
   * @throws IOException if a name file cannot be read
   * @throws GameFormatException if it is damaged
   */
  public GameReader useNamesIn(Path folder) throws IOException {
    try {
      source.useNamesIn(folder);
    } catch (FormatFault e) {
      throw new GameFormatException("", e);
    }
    return this;
  }

  /**
   * Says who is to move on boards that do not say it themselves, as 64-digit ones never do. They
   * cannot be read otherwise.
   *
   * @param side who is to move on such boards from now on
   * @return this reader
   */
  public GameReader assumeSideToMove(Side side) {
    Objects.requireNonNull(side, "side");
    if (text != null) {
      text.assumeSideToMove(side);
    }
    return this;
  }

  /**
   * {@return the next record, or nothing at the end}
   *
   * @throws IOException if the file cannot be read
   * @throws GameFormatException if the record is damaged; the next call reads the one after it
   */
  public Optional<GameRecord> read() throws IOException {
    while (true) {
      count++;
      try {
        Optional<RecordData> record = Optional.ofNullable(source.next());
        record.ifPresent(this::checkResult);
        return record.map(GameRecord::new);
      } catch (IllegalArgumentException cause) {
        GameFormatException failure = new GameFormatException(place(), cause);
        if (badRecords == null) {
          throw failure;
        }
        badRecords.accept(failure);
      }
    }
  }

  /**
   * {@return the records not yet read} It fails as {@link #read()} does, but with an {@link
   * UncheckedIOException}. Closing it does not close this reader.
   */
  public Stream<GameRecord> stream() {
    return StreamSupport.stream(spliterator(), false);
  }

  /** {@return the source of {@link #stream()}} */
  @Override
  public Spliterator<GameRecord> spliterator() {
    return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }

  /** {@return an iterator over {@link #stream()}} */
  @Override
  public Iterator<GameRecord> iterator() {
    return new Iterator<>() {
      private Optional<GameRecord> ahead = Optional.empty();

      @Override
      public boolean hasNext() {
        try {
          ahead = ahead.isPresent() ? ahead : read();
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
        return ahead.isPresent();
      }

      @Override
      public GameRecord next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        GameRecord record = ahead.get();
        ahead = Optional.empty();
        return record;
      }
    };
  }

  @Override
  public void close() throws IOException {
    input.close();
  }

  /** Whether a file just opened has neither a record nor a table's header. */
  boolean isBlank() throws IOException {
    return format == GameFormat.TRANSCRIPT && text != null && text.atEnd();
  }

  private void checkResult(RecordData record) {
    Outcome stated = record.outcome();
    Position last = record.game().position();
    if (text != null && !source.mayBeForfeit(stated) && stated.contradicts(last)) {
      String discs = last.count(Side.BLACK) + "-" + last.count(Side.WHITE);
      text.warn("the result is kept as stated (" + stated + "), but the board ends " + discs);
    }
  }

  private String place() {
    String line = text == null ? "" : " (line " + text.recordLine() + ")";
    return (name.isEmpty() ? "" : name + ", ") + "record " + count + line;
  }
}
