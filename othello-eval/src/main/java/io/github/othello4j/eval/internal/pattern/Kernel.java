package io.github.othello4j.eval.internal.pattern;

/** The integer arithmetic of the network, over its own arrangement of the embeddings. */
interface Kernel {
  /**
   * A very large array starts 16 bytes into a cache line under the default collector, so skipping
   * this many bytes puts each row of 32 lanes in one line rather than two.
   */
  int ALIGNMENT_BYTES = 48;

  /**
   * The hidden layer times a head, without its bias.
   *
   * @param heads for each {@link Layout#BLOCK} of lanes, 16 weights of even lanes and then 16 of
   *     odd
   * @param at where the head starts
   */
  int apply(PatternIndices selected, int[] heads, int at);

  /** One weight, counting lanes row by row. */
  short embedding(int index);

  /** Where a lane's weight lies within a head. */
  static int headSlot(int lane) {
    return (lane & -Layout.BLOCK) + (lane & 1) * (Layout.BLOCK / 2) + lane % Layout.BLOCK / 2;
  }
}
