package io.github.othello4j.search.human;

/** The inputs of the network that are not zero. They are numbered in the order of writing. */
final class InputVector {
  /** More than a move has at once, and than a hidden layer has units. */
  private static final int CAPACITY = 160;

  final int[] indexes = new int[CAPACITY];
  final float[] values = new float[CAPACITY];
  int size;

  /** The number of the next input. */
  int next;

  /** Maps any number into -1 to 1, and {@code half} to a half. */
  static float squash(float value, float half) {
    return value / (Math.abs(value) + half);
  }

  void restartAt(int first) {
    size = 0;
    next = first;
  }

  void add(float value) {
    indexes[size] = next++;
    values[size] = value;
    size += value == 0 ? 0 : 1;
  }

  /** ReLU: any other value counts as zero. */
  void addIfPositive(float value) {
    indexes[size] = next++;
    values[size] = value;
    size += value > 0 ? 1 : 0;
  }

  void add(boolean flag) {
    add(flag ? 1 : 0);
  }

  /** A group of inputs of which one is set, or none if {@code which} is negative. */
  void addOneOf(int which, int group) {
    if (which >= 0) {
      indexes[size] = next + which;
      values[size++] = 1;
    }
    next += group;
  }
}
