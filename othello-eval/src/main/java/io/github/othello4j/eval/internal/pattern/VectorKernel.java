package io.github.othello4j.eval.internal.pattern;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHR;

import io.github.othello4j.core.internal.InliningBarrier;
import io.github.othello4j.eval.internal.Vectors;
import java.nio.ByteBuffer;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link PlainKernel} on the Vector API; load it only when {@link Vectors#isEnabled()}. No vector
 * is passed to or from a method of ours, because one that crosses a call which is not inlined is
 * boxed.
 */
final class VectorKernel implements Kernel {
  private static final boolean WIDE = ShortVector.SPECIES_PREFERRED.length() >= Layout.BLOCK;
  private static final VectorSpecies<Short> LANES =
      WIDE ? ShortVector.SPECIES_512 : ShortVector.SPECIES_256;
  private static final VectorSpecies<Integer> PAIRS =
      WIDE ? IntVector.SPECIES_512 : IntVector.SPECIES_256;
  private static final VectorSpecies<Long> WORDS = LongVector.SPECIES_256;
  private static final int START = ALIGNMENT_BYTES / Short.BYTES;

  private final short[] weights;
  private final int[] firstRows;
  private final int width;

  /** The least that each lane of a view can be: zero if it is local. */
  private final short[] floors;

  /** Reads the embeddings from a little-endian buffer, whose position stays. */
  VectorKernel(Layout layout, ByteBuffer embeddings) {
    this.firstRows = layout.firstRows;
    this.width = layout.width;
    this.weights = new short[START + layout.rows() * width];
    embeddings.asShortBuffer().get(weights, START, weights.length - START);
    this.floors = new short[width];
    for (int lane = 0; lane < width; lane++) {
      floors[lane] = Layout.isLocal(lane) ? 0 : Short.MIN_VALUE;
    }
  }

  /** The disc patterns' part of {@link PatternIndexer#index}. */
  static void indexDiscs(long[] terms, int stride, long mover, long opponent, long[] indices) {
    if (InliningBarrier.NEVER) {
      InliningBarrier.pad(
          0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
          0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    for (int word = 0; word < stride; word += 4) {
      LongVector own = LongVector.zero(WORDS);
      LongVector other = own;
      for (int row = 0; row < 8; row++) {
        int ownShare = PatternIndexer.termOffset(mover, row, stride) + word;
        int otherShare = PatternIndexer.termOffset(opponent, row, stride) + word;
        own = own.add(LongVector.fromArray(WORDS, terms, ownShare));
        other = other.add(LongVector.fromArray(WORDS, terms, otherShare));
      }
      own.add(other).add(other).intoArray(indices, word);
    }
  }

  @Override
  public int apply(PatternIndices selected, int[] heads, int at) {
    int total = 0;
    for (int lane = 0; lane < width; lane += LANES.length()) {
      total += slice(selected, lane, heads, at + Kernel.headSlot(lane));
    }
    return total;
  }

  /** The output of one vector of lanes, with each view in a register of its own. */
  private int slice(PatternIndices selected, int lane, int[] heads, int at) {
    short[] w = weights;
    int start = START + lane;
    ShortVector v0 =
        ShortVector.fromArray(LANES, w, start + selected.emptiesRow * width)
            .add(ShortVector.fromArray(LANES, w, start + selected.moverRow * width))
            .add(ShortVector.fromArray(LANES, w, start + selected.opponentRow * width));
    ShortVector v1 = v0;
    ShortVector v2 = v0;
    ShortVector v3 = v0;
    ShortVector v4 = v0;
    ShortVector v5 = v0;
    ShortVector v6 = v0;
    ShortVector v7 = v0;
    for (int table = 0; table < firstRows.length - 1; table++) {
      int first = start + firstRows[table] * width;
      long low = selected.indices[2 * table];
      long high = selected.indices[2 * table + 1];
      v0 = v0.add(ShortVector.fromArray(LANES, w, first + (char) low * width));
      v1 = v1.add(ShortVector.fromArray(LANES, w, first + (char) (low >>> 16) * width));
      v2 = v2.add(ShortVector.fromArray(LANES, w, first + (char) (low >>> 32) * width));
      v3 = v3.add(ShortVector.fromArray(LANES, w, first + (char) (low >>> 48) * width));
      v4 = v4.add(ShortVector.fromArray(LANES, w, first + (char) high * width));
      v5 = v5.add(ShortVector.fromArray(LANES, w, first + (char) (high >>> 16) * width));
      v6 = v6.add(ShortVector.fromArray(LANES, w, first + (char) (high >>> 32) * width));
      v7 = v7.add(ShortVector.fromArray(LANES, w, first + (char) (high >>> 48) * width));
    }
    ShortVector floor = ShortVector.fromArray(LANES, floors, lane);
    ShortVector left = v0.max(floor).add(v1.max(floor)).add(v2.max(floor)).add(v3.max(floor));
    ShortVector right = v4.max(floor).add(v5.max(floor)).add(v6.max(floor)).add(v7.max(floor));
    IntVector pairs = left.add(right).max((short) 0).reinterpretAsInts();
    IntVector even = pairs.and(0xffff).mul(IntVector.fromArray(PAIRS, heads, at));
    IntVector odd =
        pairs.lanewise(LSHR, 16).mul(IntVector.fromArray(PAIRS, heads, at + Layout.BLOCK / 2));
    return even.add(odd).reduceLanes(ADD);
  }

  @Override
  public short embedding(int index) {
    return weights[START + index];
  }
}
