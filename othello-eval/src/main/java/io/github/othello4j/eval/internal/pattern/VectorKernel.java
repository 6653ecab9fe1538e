package io.github.othello4j.eval.internal.pattern;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHR;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.InliningBarrier;
import io.github.othello4j.eval.internal.Vectors;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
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
  private static final VectorSpecies<Short> LANES = ShortVector.SPECIES_256;
  private static final VectorSpecies<Integer> PAIRS = IntVector.SPECIES_256;
  private static final VectorSpecies<Long> WORDS = LongVector.SPECIES_256;

  /** From a block's local lanes to its global ones, and from a head's even lanes to its odd. */
  private static final int HALF = Layout.BLOCK / 2;

  private static final int START = Layout.ALIGNMENT_BYTES / Short.BYTES;

  private final short[] weights;
  private final int selectedRows;
  private final int width;

  /** Reads the embeddings from a little-endian buffer, whose position stays. */
  VectorKernel(Layout layout, ByteBuffer embeddings, int version) {
    this.selectedRows = Layout.VIEWS * layout.tables();
    this.width = layout.width;
    this.weights = new short[START + layout.rows() * width];
    ShortBuffer stored = embeddings.asShortBuffer();
    for (int row = 0; row < layout.rows(); row += layout.runFrom(row)) {
      Backports.position(stored, Layout.rowInFile(row, version) * width);
      stored.get(weights, START + row * width, layout.runFrom(row) * width);
    }
  }

  /** Adds three terms to the indices, from a multiple of four words. */
  static void add(long[] words, int from, long[] first, long[] second, long[] third) {
    if (InliningBarrier.NEVER) {
      InliningBarrier.pad(
          0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
          0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    for (int i = from; i < words.length; i += 4) {
      LongVector.fromArray(WORDS, words, i)
          .add(LongVector.fromArray(WORDS, first, i))
          .add(LongVector.fromArray(WORDS, second, i))
          .add(LongVector.fromArray(WORDS, third, i))
          .intoArray(words, i);
    }
  }

  /** Turns the packed indices into rows, as {@link PatternIndexer} does. */
  static void unpack(long[] words, int[] firstRows, int rowSize, int[] rows) {
    if (InliningBarrier.NEVER) {
      InliningBarrier.pad(
          0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
          0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    for (int table = 0; table < firstRows.length - 1; table += 2) {
      IntVector views = LongVector.fromArray(WORDS, words, 2 * table).reinterpretAsInts();
      int at = table * Layout.VIEWS;
      views.and(0xffff).add(firstRows[table]).mul(rowSize).intoArray(rows, at);
      views.lanewise(LSHR, 16).add(firstRows[table + 1]).mul(rowSize).intoArray(rows, at + 8);
    }
  }

  @Override
  public int rowSize() {
    return width;
  }

  @Override
  public int apply(PatternIndices selected, int[] heads, int at) {
    int total = 0;
    for (int lane = 0; lane < width; lane += Layout.BLOCK) {
      total += block(selected, START + lane, heads, at + lane);
    }
    return total;
  }

  /** The output of one block of lanes. Each view has a register for its local lanes. */
  private int block(PatternIndices selected, int start, int[] heads, int at) {
    short[] w = weights;
    int empties = start + selected.emptiesRow;
    int mover = start + selected.moverRow;
    int opponent = start + selected.opponentRow;
    ShortVector context =
        ShortVector.fromArray(LANES, w, empties)
            .add(ShortVector.fromArray(LANES, w, mover))
            .add(ShortVector.fromArray(LANES, w, opponent));
    ShortVector global =
        ShortVector.fromArray(LANES, w, empties + HALF)
            .add(ShortVector.fromArray(LANES, w, mover + HALF))
            .add(ShortVector.fromArray(LANES, w, opponent + HALF))
            .mul((short) Layout.VIEWS);
    ShortVector zero = ShortVector.zero(LANES);
    ShortVector v0 = context;
    ShortVector v1 = context;
    ShortVector v2 = context;
    ShortVector v3 = context;
    ShortVector v4 = context;
    ShortVector v5 = context;
    ShortVector v6 = context;
    ShortVector v7 = context;
    int[] rows = selected.rows;
    for (int i = 0; i < selectedRows; i += Layout.VIEWS) {
      int row = start + rows[i];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v0 = v0.add(ShortVector.fromArray(LANES, w, row));
      row = start + rows[i + 1];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v1 = v1.add(ShortVector.fromArray(LANES, w, row));
      row = start + rows[i + 2];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v2 = v2.add(ShortVector.fromArray(LANES, w, row));
      row = start + rows[i + 3];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v3 = v3.add(ShortVector.fromArray(LANES, w, row));
      row = start + rows[i + 4];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v4 = v4.add(ShortVector.fromArray(LANES, w, row));
      row = start + rows[i + 5];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v5 = v5.add(ShortVector.fromArray(LANES, w, row));
      row = start + rows[i + 6];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v6 = v6.add(ShortVector.fromArray(LANES, w, row));
      row = start + rows[i + 7];
      global = global.add(ShortVector.fromArray(LANES, w, row + HALF));
      v7 = v7.add(ShortVector.fromArray(LANES, w, row));
    }
    ShortVector left = v0.max(zero).add(v1.max(zero)).add(v2.max(zero)).add(v3.max(zero));
    ShortVector right = v4.max(zero).add(v5.max(zero)).add(v6.max(zero)).add(v7.max(zero));
    IntVector locals = left.add(right).reinterpretAsInts();
    IntVector globals = global.max(zero).reinterpretAsInts();
    return locals
        .and(0xffff)
        .mul(IntVector.fromArray(PAIRS, heads, at))
        .add(locals.lanewise(LSHR, 16).mul(IntVector.fromArray(PAIRS, heads, at + HALF)))
        .add(globals.and(0xffff).mul(IntVector.fromArray(PAIRS, heads, at + HALF / 2)))
        .add(
            globals.lanewise(LSHR, 16).mul(IntVector.fromArray(PAIRS, heads, at + HALF + HALF / 2)))
        .reduceLanes(ADD);
  }

  @Override
  public short embedding(int index) {
    return weights[START + index];
  }
}
