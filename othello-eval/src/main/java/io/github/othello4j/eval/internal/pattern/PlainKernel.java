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
      total += global(selected, word, heads, at + 4 * word + 8);
      total += local(selected, word, heads, at + 4 * word);
    }
    return total;
  }

  private long context(PatternIndices selected, int word) {
    return words[START + selected.emptiesRow + word]
        + words[START + selected.moverRow + word]
        + words[START + selected.opponentRow + word];
  }

  /** The output of 16 lanes that are rectified after the views are summed. */
  private int global(PatternIndices selected, int word, int[] heads, int at) {
    long[] w = words;
    long sum0 = Layout.VIEWS * context(selected, word + 4);
    long sum1 = Layout.VIEWS * context(selected, word + 5);
    long sum2 = Layout.VIEWS * context(selected, word + 6);
    long sum3 = Layout.VIEWS * context(selected, word + 7);
    int[] rows = selected.rows;
    for (int i = 0; i < selectedRows; i++) {
      int row = START + word + rows[i];
      sum3 += w[row + 7];
      sum0 += w[row + 4];
      sum1 += w[row + 5];
      sum2 += w[row + 6];
    }
    return dot(rectify(sum0), heads, at)
        + dot(rectify(sum1), heads, at + 2)
        + dot(rectify(sum2), heads, at + 4)
        + dot(rectify(sum3), heads, at + 6);
  }

  /** The output of 16 lanes that are rectified within each view. */
  private int local(PatternIndices selected, int word, int[] heads, int at) {
    long[] w = words;
    int[] rows = selected.rows;
    long context0 = context(selected, word);
    long context1 = context(selected, word + 1);
    long context2 = context(selected, word + 2);
    long context3 = context(selected, word + 3);
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    for (int view = 0; view < Layout.VIEWS; view++) {
      long view0 = context0;
      long view1 = context1;
      long view2 = context2;
      long view3 = context3;
      for (int i = view; i < selectedRows; i += Layout.VIEWS) {
        int row = START + word + rows[i];
        view3 += w[row + 3];
        view0 += w[row];
        view1 += w[row + 1];
        view2 += w[row + 2];
      }
      sum0 += rectify(view0);
      sum1 += rectify(view1);
      sum2 += rectify(view2);
      sum3 += rectify(view3);
    }
    return dot(sum0, heads, at)
        + dot(sum1, heads, at + 2)
        + dot(sum2, heads, at + 4)
        + dot(sum3, heads, at + 6);
  }

  /** Sets the negative lanes to zero. */
  private static long rectify(long lanes) {
    long biased = lanes + SIGNS;
    long positive = biased & SIGNS;
    return biased & (positive - (positive >>> 15));
  }

  private static int dot(long lanes, int[] heads, int at) {
    int odd = at + Layout.BLOCK / 2;
    return (char) lanes * heads[at]
        + (char) (lanes >>> 16) * heads[odd]
        + (char) (lanes >>> 32) * heads[at + 1]
        + (char) (lanes >>> 48) * heads[odd + 1];
  }

  @Override
  public short embedding(int index) {
    return (short) (((words[START + index / 4] + SIGNS) ^ SIGNS) >>> (16 * (index % 4)));
  }
}
