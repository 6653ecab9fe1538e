package io.github.othello4j.eval.internal.pattern;

/** The integer arithmetic of the network, over its own arrangement of the embeddings. */
interface Kernel {
  /** The elements of its array that a row takes. */
  int rowSize();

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
