package io.github.othello4j.eval.samples;

import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.internal.samples.ShardReader;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * Reads the samples of a shard one at a time, so the file may be larger than the heap. A sample is
 * returned only after the checksum of its part of the file has matched. Not thread-safe.
 *
 * <pre>{@code
 * try (SampleReader reader = SampleReader.open(Path.of("shard-00000.samples"))) {
 *   for (Sample sample : reader) {
 *     learn(sample.position(), sample.value());
 *   }
 * }
 * }</pre>
 *
 * <p>A shard of release 0.1.0 stores no colours. Its games all begin at the initial position, so
 * the side to move is found by replaying them with Black first.
 */
public final class SampleReader implements Closeable, Iterable<Sample> {
  private final InputStream in;
  private final ShardReader games;
  private Iterator<Sample> game = Collections.emptyIterator();

  private SampleReader(InputStream in, String name) {
    this.in = new BufferedInputStream(in);
    this.games = new ShardReader(this.in, name);
  }

  /**
   * {@return a reader of a file} Its content is checked as it is read.
   *
   * @param file from self-play or a {@link SampleWriter}
   * @throws IOException if it cannot be opened
   */
  public static SampleReader open(Path file) throws IOException {
    return new SampleReader(FileContainer.bytesOf(file, ShardReader.WANTED), file.toString());
  }

  /**
   * {@return a reader of a stream, which it closes}
   *
   * @param in the bytes of a shard
   * @param name what error messages call it
   */
  public static SampleReader open(InputStream in, String name) {
    return new SampleReader(in, name);
  }

  /**
   * {@return whether a file is meant as a shard} Its name ends in {@code .samples}, or it is a
   * regular file that begins like one.
   *
   * @param file any path
   * @throws IOException if it is a regular file that cannot be read
   */
  public static boolean isShard(Path file) throws IOException {
    if (file.toString().endsWith(".samples")) {
      return true;
    }
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      return FileContainer.SAMPLES.comesNext(in);
    }
  }

  /**
   * {@return the next sample, or nothing at the end}
   *
   * @throws IOException if the file cannot be read, is damaged, is of another kind or is from a
   *     newer version; the message names it
   */
  public Optional<Sample> read() throws IOException {
    return hasSample() ? Optional.of(game.next()) : Optional.empty();
  }

  /**
   * {@return the samples not yet read} It fails as {@link #read()} does, but with an {@link
   * UncheckedIOException}.
   */
  @Override
  public Iterator<Sample> iterator() {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        try {
          return hasSample();
        } catch (IOException e) {
          throw new UncheckedIOException(e.getMessage(), e);
        }
      }

      @Override
      public Sample next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return game.next();
      }
    };
  }

  private boolean hasSample() throws IOException {
    if (!game.hasNext()) {
      game = games.nextGame().iterator();
    }
    return game.hasNext();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
