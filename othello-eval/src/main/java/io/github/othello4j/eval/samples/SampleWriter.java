package io.github.othello4j.eval.samples;

import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.eval.internal.samples.ShardWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Writes samples as a shard, in constant memory. Values are kept to 0.01 discs, and visit shares to
 * 1/65,535. Not thread-safe.
 *
 * <p>Samples that follow one another in a game take 4 bytes each, and training holds them out
 * together; any other takes 22. Visit shares add 2 bytes for each legal move.
 */
public final class SampleWriter {
  private final ShardWriter shard;
  private boolean finished;

  private SampleWriter(OutputStream out) {
    this.shard = new ShardWriter(out, "");
  }

  /**
   * Creates or replaces a file atomically: if anything fails, the old file stays as it was.
   *
   * @param file the target; by convention its name ends in {@code .samples}
   * @param samples taken one at a time, so a {@link SampleReader} will do
   * @throws IOException if the file cannot be written
   */
  public static void writeAll(Path file, Iterable<Sample> samples) throws IOException {
    AtomicFiles.write(
        file,
        out -> {
          SampleWriter writer = to(out);
          for (Sample sample : samples) {
            writer.write(sample);
          }
          writer.finish();
        });
  }

  /**
   * {@return a writer to a stream} Until {@link #finish()}, readers refuse the shard as cut short.
   *
   * @param out where to; it is left open
   */
  public static SampleWriter to(OutputStream out) {
    return new SampleWriter(out);
  }

  /**
   * Adds a sample.
   *
   * @param sample the next one
   * @throws IOException if the stream fails
   * @throws IllegalStateException after {@link #finish()}
   */
  public void write(Sample sample) throws IOException {
    requireUnfinished();
    shard.write(sample);
  }

  /**
   * Ends the shard, and flushes the stream.
   *
   * @throws IOException if the stream fails
   * @throws IllegalStateException if it has been called before
   */
  public void finish() throws IOException {
    requireUnfinished();
    finished = true;
    shard.finish();
  }

  private void requireUnfinished() {
    if (finished) {
      throw new IllegalStateException("the shard is finished");
    }
  }
}
