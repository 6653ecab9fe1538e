package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.internal.Backports;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;

/**
 * The network in plain Java, with four lanes in each {@code long}. A word is the exact sum of its
 * signed lanes, each shifted to its place, so adding words adds lanes. A run of accesses starts
 * with its highest index, which lets the JIT merge their bounds checks.
 */
final class PlainKernel implements Kernel {
  private static final long SIGNS = 0x8000800080008000L;
  private static final int START = Layout.ALIGNMENT_BYTES / Long.BYTES;

  /** Above every offset. A mask tells the JIT that an offset is small, which spares it checks. */
  private static final int OFFSETS = (1 << 27) - 1;

  // The scratch space has four words each for a view's local lanes, the global lanes, and the
  // rectified local lanes of all views so far.
  static final int SCRATCH = 12;
  private static final int GLOBAL = 4;
  private static final int RECTIFIED = 8;

  private final long[] words;
  private final int selectedRows;
  private final int rowWords;

  /** Reads the embeddings from a little-endian buffer, whose position stays. */
  PlainKernel(Layout layout, ByteBuffer embeddings, int version) {
    this.selectedRows = Layout.VIEWS * layout.tables();
    this.rowWords = layout.width / 4;
    long[] packed = new long[START + layout.rows() * rowWords];
    LongBuffer stored = embeddings.asLongBuffer();
    for (int row = 0; row < layout.rows(); row += layout.runFrom(row)) {
      Backports.position(stored, Layout.rowInFile(row, version) * rowWords);
      stored.get(packed, START + row * rowWords, layout.runFrom(row) * rowWords);
    }
    for (int i = START; i < packed.length; i++) {
      packed[i] = (packed[i] ^ SIGNS) - SIGNS;
    }
    this.words = packed;
  }

  @Override
  public int rowSize() {
    return rowWords;
  }

  @Override
  public int apply(PatternIndices selected, int[] heads, int at) {
    int total = 0;
    for (int word = 0; word < rowWords; word += 8) {
      sumBlock(selected, START + word, selected.sums);
      total += output(selected.sums, heads, (at + 4 * word) & OFFSETS);
    }
    return total;
  }

  /** Sums one block of lanes over all views. */
  private void sumBlock(PatternIndices selected, int start, long[] sums) {
    long[] w = words;
    int empties = (start + selected.emptiesRow) & OFFSETS;
    int mover = (start + selected.moverRow) & OFFSETS;
    int opponent = (start + selected.opponentRow) & OFFSETS;
    for (int i = 3; i >= 0; i--) {
      sums[RECTIFIED + i] = 0;
      sums[GLOBAL + i] =
          Layout.VIEWS * (w[empties + 4 + i] + w[mover + 4 + i] + w[opponent + 4 + i]);
    }
    long context0 = w[empties] + w[mover] + w[opponent];
    long context1 = w[empties + 1] + w[mover + 1] + w[opponent + 1];
    long context2 = w[empties + 2] + w[mover + 2] + w[opponent + 2];
    long context3 = w[empties + 3] + w[mover + 3] + w[opponent + 3];
    for (int view = 0; view < Layout.VIEWS; view++) {
      sums[0] = context0;
      sums[1] = context1;
      sums[2] = context2;
      sums[3] = context3;
      int i = view;
      for (; i + 4 * Layout.VIEWS < selectedRows; i += 5 * Layout.VIEWS) {
        addFiveRows(selected.rows, i, start, sums);
      }
      for (; i < selectedRows; i += Layout.VIEWS) {
        addRow((start + selected.rows[i]) & OFFSETS, sums);
      }
      sums[RECTIFIED + 3] += rectify(sums[3]);
      sums[RECTIFIED] += rectify(sums[0]);
      sums[RECTIFIED + 1] += rectify(sums[1]);
      sums[RECTIFIED + 2] += rectify(sums[2]);
    }
  }

  /**
   * Adds a view's rows of five tables. Eight running sums do not fit in registers beside the
   * offsets, so they stay in memory and are touched seldom: a fifth faster than two passes of four.
   */
  private void addFiveRows(int[] rows, int first, int start, long[] sums) {
    long[] w = words;
    int e = (start + rows[first + 4 * Layout.VIEWS]) & OFFSETS;
    int a = (start + rows[first]) & OFFSETS;
    int b = (start + rows[first + Layout.VIEWS]) & OFFSETS;
    int c = (start + rows[first + 2 * Layout.VIEWS]) & OFFSETS;
    int d = (start + rows[first + 3 * Layout.VIEWS]) & OFFSETS;
    sums[7] += w[a + 7] + w[b + 7] + w[c + 7] + w[d + 7] + w[e + 7];
    sums[0] += w[a] + w[b] + w[c] + w[d] + w[e];
    sums[1] += w[a + 1] + w[b + 1] + w[c + 1] + w[d + 1] + w[e + 1];
    sums[2] += w[a + 2] + w[b + 2] + w[c + 2] + w[d + 2] + w[e + 2];
    sums[3] += w[a + 3] + w[b + 3] + w[c + 3] + w[d + 3] + w[e + 3];
    sums[4] += w[a + 4] + w[b + 4] + w[c + 4] + w[d + 4] + w[e + 4];
    sums[5] += w[a + 5] + w[b + 5] + w[c + 5] + w[d + 5] + w[e + 5];
    sums[6] += w[a + 6] + w[b + 6] + w[c + 6] + w[d + 6] + w[e + 6];
  }

  private void addRow(int row, long[] sums) {
    for (int i = 7; i >= 0; i--) {
      sums[i] += words[row + i];
    }
  }

  private static int output(long[] sums, int[] heads, int at) {
    return dot(rectify(sums[GLOBAL + 3]), heads, at + 14)
        + dot(sums[RECTIFIED], heads, at)
        + dot(sums[RECTIFIED + 1], heads, at + 2)
        + dot(sums[RECTIFIED + 2], heads, at + 4)
        + dot(sums[RECTIFIED + 3], heads, at + 6)
        + dot(rectify(sums[GLOBAL]), heads, at + 8)
        + dot(rectify(sums[GLOBAL + 1]), heads, at + 10)
        + dot(rectify(sums[GLOBAL + 2]), heads, at + 12);
  }

  /** Sets the negative lanes to zero. */
  private static long rectify(long lanes) {
    long biased = lanes + SIGNS;
    long positive = biased & SIGNS;
    return biased & (positive - (positive >>> 15));
  }

  private static int dot(long lanes, int[] heads, int at) {
    int odd = at + Layout.BLOCK / 2;
    return (int) (lanes >>> 48) * heads[odd + 1]
        + (char) lanes * heads[at]
        + ((int) lanes >>> 16) * heads[odd]
        + (char) (lanes >>> 32) * heads[at + 1];
  }

  @Override
  public short embedding(int index) {
    return (short) (((words[START + index / 4] + SIGNS) ^ SIGNS) >>> (16 * (index % 4)));
  }
}
