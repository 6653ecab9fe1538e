package io.github.othello4j.eval.internal.samples;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.samples.Sample;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a shard, a {@link ShardBlock} at a time. The stream is left open. */
public final class ShardWriter {
  private final OutputStream out;
  private final String settings;
  private @Nullable ShardBlock block;

  /** The settings say how the samples were made, and may be empty. */
  public ShardWriter(OutputStream out, String settings) {
    this.out = out;
    this.settings = settings;
  }

  public void write(Sample sample) throws IOException {
    BoardShape board = sample.position().shape();
    if (block == null) {
      block = new ShardBlock(board, settings);
    }
    while (!block.add(sample)) {
      block.write(out, false);
      block = new ShardBlock(board, "");
    }
  }

  public void finish() throws IOException {
    (block == null ? new ShardBlock(BoardShape.STANDARD, settings) : block).write(out, true);
    out.flush();
  }
}
