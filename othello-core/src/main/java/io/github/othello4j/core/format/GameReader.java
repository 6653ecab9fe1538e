package io.github.othello4j.core.format;

import io.github.othello4j.core.Side;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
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
  private final @Nullable TextInput text;
  private final RecordSource source;
  private @Nullable Consumer<? super GameFormatException> badRecords;
  private long count;

  private GameReader(String name, Closeable input, @Nullable TextInput text, RecordSource source) {
    this.name = name;
    this.input = input;
    this.text = text;
    this.source = source;
  }

  /**
   * {@return a reader of a file}
   *
   * @param file in any {@link GameFormat}. A WTHOR file gets its names from {@code WTHOR.JOU} and
   *     {@code WTHOR.TRN} if they lie beside it.
   * @throws IOException if it cannot be read
   * @throws GameFormatException if it is in no known format
   */
  public static GameReader open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file of games");
    }
    return open(Files.newInputStream(file), file.toString(), file);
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
    return open(in, name, null);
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
      return reader.stream().toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static GameReader open(InputStream in, String name, @Nullable Path file)
      throws IOException {
    try {
      PushbackInputStream bytes = new PushbackInputStream(in, TextDecoding.HEAD);
      byte[] head = bytes.readNBytes(TextDecoding.HEAD);
      bytes.unread(head);
      if (Wthor.recognises(head)) {
        return new GameReader(name, in, null, new Wthor(bytes, file));
      }
      TextInput text = new TextInput(TextDecoding.reader(TextDecoding.charsetOf(head), bytes));
      return new GameReader(name, in, text, Detection.source(text));
    } catch (IOException | RuntimeException e) {
      in.close();
      if (e instanceof GameFormatException refusal) {
        throw new GameFormatException(name, refusal);
      }
      throw e;
    }
  }

  static GameRecord single(String content) {
    try {
      TextInput text = new TextInput(new StringReader(content));
      GameReader reader = new GameReader("", () -> {}, text, Detection.source(text));
      GameRecord record =
          reader.read().orElseThrow(() -> new GameFormatException("the text holds no game"));
      if (reader.read().isPresent()) {
        throw new GameFormatException("the text holds several games, and one was expected");
      }
      return record;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** {@return the format that was detected; a transcript for an empty file} */
  public GameFormat format() {
    return source.format();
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
   * Says who is to move on 64-digit boards, which cannot be read otherwise. Other formats say it
   * themselves, and ignore this.
   *
   * @param side who is to move on every board from now on
   * @return this reader
   */
  public GameReader assumeSideToMove(Side side) {
    source.assumeSideToMove(Objects.requireNonNull(side, "side"));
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
        return Optional.ofNullable(source.next());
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
    return new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
      @Override
      public boolean tryAdvance(Consumer<? super GameRecord> action) {
        Optional<GameRecord> record = readUnchecked();
        record.ifPresent(action);
        return record.isPresent();
      }
    };
  }

  /** {@return an iterator over {@link #stream()}} */
  @Override
  public Iterator<GameRecord> iterator() {
    return Spliterators.iterator(spliterator());
  }

  @Override
  public void close() throws IOException {
    input.close();
  }

  /** Whether a file just opened has neither a record nor a table's header. */
  boolean isBlank() throws IOException {
    return format() == GameFormat.TRANSCRIPT && text != null && text.peek() == TextInput.END;
  }

  private Optional<GameRecord> readUnchecked() {
    try {
      return read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String place() {
    String line = text == null ? "" : " (line " + text.recordLine() + ")";
    return (name.isEmpty() ? "" : name + ", ") + "record " + count + line;
  }
}
