package io.github.othello4j.eval.internal.pattern;

import java.nio.ByteBuffer;

/**
 * The network in plain Java, with four lanes in each {@code long}. A word is the exact sum of its
 * signed lanes, each shifted to its place, so adding words adds lanes.
 */
final class PlainKernel implements Kernel {
  private static final long SIGNS = 0x8000800080008000L;
  private static final int START = ALIGNMENT_BYTES / Long.BYTES;

  private final long[] words;
  private final int[] firstRows;
  private final int rowWords;

  /** Reads the embeddings from a little-endian buffer, whose position stays. */
  PlainKernel(Layout layout, ByteBuffer embeddings) {
    this.firstRows = layout.firstRows;
    this.rowWords = layout.width / 4;
    long[] packed = new long[START + layout.rows() * rowWords];
    embeddings.asLongBuffer().get(packed, START, packed.length - START);
    for (int i = START; i < packed.length; i++) {
      packed[i] = (packed[i] ^ SIGNS) - SIGNS;
    }
    this.words = packed;
  }

  @Override
  public int apply(PatternIndices selected, int[] heads, int at) {
    int total = 0;
    for (int word = 0; word < rowWords; word += 8) {
      total += half(selected, START + word, true, heads, at + 4 * word);
      total += half(selected, START + word + 4, false, heads, at + 4 * word + 8);
    }
    return total;
  }

  /** The output of 16 lanes, which is as many as fit in the registers. */
  private int half(PatternIndices selected, int start, boolean local, int[] heads, int at) {
    long[] w = words;
    int e = start + selected.emptiesRow * rowWords;
    int m = start + selected.moverRow * rowWords;
    int o = start + selected.opponentRow * rowWords;
    long context0 = w[e] + w[m] + w[o];
    long context1 = w[e + 1] + w[m + 1] + w[o + 1];
    long context2 = w[e + 2] + w[m + 2] + w[o + 2];
    long context3 = w[e + 3] + w[m + 3] + w[o + 3];
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    for (int view = 0; view < Layout.VIEWS; view++) {
      long view0 = context0;
      long view1 = context1;
      long view2 = context2;
      long view3 = context3;
      for (int table = 0; table < firstRows.length - 1; table++) {
        int row = start + (firstRows[table] + selected.index(table, view)) * rowWords;
        view3 += w[row + 3];
        view0 += w[row];
        view1 += w[row + 1];
        view2 += w[row + 2];
      }
      sum0 += local ? rectify(view0) : view0;
      sum1 += local ? rectify(view1) : view1;
      sum2 += local ? rectify(view2) : view2;
      sum3 += local ? rectify(view3) : view3;
    }
    return dot(rectify(sum0), heads, at)
        + dot(rectify(sum1), heads, at + 2)
        + dot(rectify(sum2), heads, at + 4)
        + dot(rectify(sum3), heads, at + 6);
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
