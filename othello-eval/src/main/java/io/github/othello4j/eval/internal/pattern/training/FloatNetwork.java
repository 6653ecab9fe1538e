package io.github.othello4j.eval.internal.pattern.training;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.internal.pattern.IntegerNetwork;
import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternIndexer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/** The weights that training changes, and their conversion to and from {@link IntegerNetwork}. */
public final class FloatNetwork {
  /** A value head's output of one is this many discs, which keeps the weights near one. */
  static final float DISCS = 16;

  /** Caps a lane's scale: a head's weights are divided by it, and would lose precision. */
  private static final float LARGEST_SCALE = 1024;

  /**
   * Above this scale a lane uses only half of its range. Rounding then moves a grown network's
   * value by about a tenth of a disc, and its file compresses to a sixth less.
   */
  private static final float AMPLE_SCALE = 192;

  /** Where the first row starts in {@link #embeddings}: see {@link Layout#ALIGNMENT_BYTES}. */
  static final int START = Layout.ALIGNMENT_BYTES / Float.BYTES;

  final Layout layout;
  final PatternIndexer indexer;
  public final float[] embeddings;

  /** The value heads and then the policy heads. */
  public final float[] heads;

  private FloatNetwork(Layout layout) {
    this.layout = layout;
    this.indexer = new PatternIndexer(layout, 1);
    this.embeddings = new float[START + layout.rows() * layout.width];
    this.heads = new float[2 * Layout.PHASES * layout.headSize()];
  }

  /** Small embeddings, and value heads in which half of the lanes count for the mover. */
  public static FloatNetwork random(Layout layout, long seed) {
    FloatNetwork network = new FloatNetwork(layout);
    Random random = new Random(seed);
    for (int i = START; i < network.embeddings.length; i++) {
      network.embeddings[i] = (random.nextFloat() - 0.5f) * 0.03f;
    }
    for (int lane = 0; lane < layout.width; lane++) {
      float size = (0.6f + 0.6f * random.nextFloat()) / (float) Math.sqrt(layout.width);
      for (int phase = 0; phase < Layout.PHASES; phase++) {
        network.heads[phase * layout.headSize() + lane] = lane % 2 == 0 ? size : -size;
      }
    }
    return network;
  }

  public static FloatNetwork of(IntegerNetwork source) {
    FloatNetwork network = new FloatNetwork(source.layout);
    float[] scales = source.laneScales;
    for (int i = 0; START + i < network.embeddings.length; i++) {
      network.embeddings[START + i] = source.embedding(i) / scales[i % scales.length];
    }
    for (int i = 0; i < network.heads.length; i++) {
      network.heads[i] = source.headWeight(i) / network.headScale(i, scales);
    }
    return network;
  }

  /**
   * A network of another layout, with this one's weights for the lanes and patterns that both have.
   * A new pattern starts at zero, and a new lane as in {@link #random}.
   */
  public FloatNetwork reshape(Layout target, long seed) {
    FloatNetwork result = random(target, seed);
    int lanes = Math.min(layout.width, target.width);
    for (int row = 0; row < target.rows(); row++) {
      Arrays.fill(result.embeddings, result.start(row), result.start(row) + lanes, 0);
    }
    copyRows(0, result, 0, layout.firstRows[0]);
    for (int table = 0; table < target.tables(); table++) {
      int own = layout.sameTable(target, table);
      if (own >= 0) {
        int first = layout.firstRows[own];
        copyRows(first, result, target.firstRows[table], layout.firstRows[own + 1] - first);
      }
    }
    for (int head = 0; head < 2 * Layout.PHASES; head++) {
      int from = head * layout.headSize();
      int to = head * target.headSize();
      System.arraycopy(heads, from, result.heads, to, lanes);
      result.heads[to + target.width] = heads[from + layout.width];
    }
    return result;
  }

  private void copyRows(int from, FloatNetwork target, int to, int count) {
    for (int row = 0; row < count; row++) {
      System.arraycopy(
          embeddings,
          start(from + row),
          target.embeddings,
          target.start(to + row),
          Math.min(layout.width, target.layout.width));
    }
  }

  private int start(int row) {
    return START + row * layout.width;
  }

  /** The output of the head that starts at an index. */
  float dot(int head, float[] inputs) {
    float sum = 0;
    for (int i = 0; i < inputs.length; i++) {
      sum += inputs[i] * heads[head + i];
    }
    return sum;
  }

  void addToHead(int head, float[] inputs, float step) {
    for (int i = 0; i < inputs.length; i++) {
      heads[head + i] += step * inputs[i];
    }
  }

  /**
   * Rounds the weights, scaling each lane so that no position can overflow its 16 bits.
   *
   * @throws IllegalStateException if training has diverged
   */
  public IntegerNetwork quantize() {
    float[] scales = laneScales();
    ByteBuffer out = IntegerNetwork.startEncoding(layout, scales);
    for (int i = 0; i < heads.length; i++) {
      out.putInt(Math.round(heads[i] * headScale(i, scales)));
    }
    for (int i = 0; START + i < embeddings.length; i++) {
      out.putShort((short) Math.round(embeddings[START + i] * scales[i % scales.length]));
    }
    return IntegerNetwork.decode(Backports.flip(out), FileContainer.PATTERN_NETWORK.version);
  }

  private float headScale(int index, float[] laneScales) {
    int lane = index % layout.headSize();
    float units = IntegerNetwork.OUTPUT_UNITS * (index < heads.length / 2 ? DISCS : 1);
    return lane == layout.width ? units : units / laneScales[lane];
  }

  private float[] laneScales() {
    float[] bounds = new float[layout.width];
    addLargest(0, layout.firstRows[0], Layout.CONTEXTS, bounds);
    for (int table = 0; table < layout.tables(); table++) {
      addLargest(layout.firstRows[table], layout.firstRows[table + 1], 1, bounds);
    }
    int room = Short.MAX_VALUE / Layout.VIEWS - Layout.CONTEXTS - layout.tables();
    float[] scales = new float[layout.width];
    for (int lane = 0; lane < scales.length; lane++) {
      if (!(bounds[lane] < room)) {
        throw new IllegalStateException("training diverged: lower the learning rate");
      }
      float most = room / bounds[lane];
      scales[lane] = Math.min(Math.min(LARGEST_SCALE, most), Math.max(AMPLE_SCALE, most / 2));
    }
    return scales;
  }

  /** Adds {@code times} × each lane's largest absolute weight in a range of rows to its bound. */
  private void addLargest(int fromRow, int toRow, int times, float[] bounds) {
    float[] largest = new float[bounds.length];
    for (int row = fromRow; row < toRow; row++) {
      for (int lane = 0; lane < bounds.length; lane++) {
        largest[lane] = Math.max(largest[lane], Math.abs(embeddings[start(row) + lane]));
      }
    }
    for (int lane = 0; lane < bounds.length; lane++) {
      bounds[lane] += times * largest[lane];
    }
  }
}
