package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.Vectors;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/**
 * The weights that search uses, as a file holds them: the layout; for each lane, the units of an
 * embedding that make one (a float); the value heads and the policy heads, phase by phase (32
 * bits); and the embeddings, row by row (16 bits). Immutable.
 */
public final class IntegerNetwork {
  /** The units of a head's output in a disc, or in a logit. */
  public static final int OUTPUT_UNITS = 1 << 16;

  public final Layout layout;
  public final float[] laneScales;
  final PatternIndexer indexer;
  final Kernel kernel;

  /** The value heads and then the policy heads, each in the kernel's order of lanes. */
  private final int[] heads;

  private IntegerNetwork(Layout layout, float[] laneScales, int[] heads, Kernel kernel) {
    this.layout = layout;
    this.laneScales = laneScales;
    this.heads = heads;
    this.indexer = new PatternIndexer(layout, kernel.rowSize());
    this.kernel = kernel;
  }

  public static IntegerNetwork decode(ByteBuffer in, int version) {
    return decode(in, version, Vectors.isEnabled());
  }

  static IntegerNetwork decode(ByteBuffer in, int version, boolean vectorized) {
    Layout layout = Layout.decode(in, version);
    float[] laneScales = new float[layout.width];
    for (int lane = 0; lane < laneScales.length; lane++) {
      laneScales[lane] = in.getFloat();
    }
    int[] heads = new int[2 * Layout.PHASES * layout.headSize()];
    for (int i = 0; i < heads.length; i++) {
      heads[slot(layout, i)] = in.getInt();
    }
    int rowBytes = Short.BYTES * layout.width;
    int storedBytes = rowBytes * (Layout.rowInFile(layout.rows() - 1, version) + 1);
    if (in.remaining() < storedBytes) {
      throw new BufferUnderflowException();
    }
    Kernel kernel =
        Vectors.isEnabled() && vectorized
            ? new VectorKernel(layout, in, version)
            : new PlainKernel(layout, in, version);
    Backports.position(in, in.position() + storedBytes);
    return new IntegerNetwork(layout, laneScales, heads, kernel);
  }

  /** A buffer that holds the layout and scales, with room for the heads and embeddings. */
  public static ByteBuffer startEncoding(Layout layout, float[] laneScales) {
    int words = layout.width + 2 * Layout.PHASES * layout.headSize();
    ByteBuffer out =
        FileContainer.buffer(
            layout.encodedBytes()
                + Integer.BYTES * words
                + Short.BYTES * layout.rows() * layout.width);
    layout.encode(out);
    for (float scale : laneScales) {
      out.putFloat(scale);
    }
    return out;
  }

  /** The content of a file, up to the buffer's position. */
  public ByteBuffer encode() {
    ByteBuffer out = startEncoding(layout, laneScales);
    for (int i = 0; i < heads.length; i++) {
      out.putInt(headWeight(i));
    }
    for (int i = 0; out.hasRemaining(); i++) {
      out.putShort(kernel.embedding(i));
    }
    return out;
  }

  /** One weight of the embeddings, in the file's order. */
  public short embedding(int index) {
    return kernel.embedding(index);
  }

  /** One weight of the heads, in the file's order. */
  public int headWeight(int index) {
    return heads[slot(layout, index)];
  }

  private static int slot(Layout layout, int index) {
    int lane = index % layout.headSize();
    return lane == layout.width ? index : index - lane + Kernel.headSlot(lane);
  }

  /** The output of a head: the phase for a value, or {@code PHASES} more for the policy. */
  double output(long mover, long opponent, int head, PatternIndices selected) {
    indexer.index(mover, opponent, selected);
    int at = head * layout.headSize();
    return (kernel.apply(selected, heads, at) + heads[at + layout.width]) * (1.0 / OUTPUT_UNITS);
  }
}
