package io.github.othello4j.search.human;

import io.github.othello4j.core.internal.SplitMix;
import java.nio.ByteBuffer;

/**
 * The weights of a perceptron with two hidden layers, which turns {@link MoveInputs} into {@link
 * Preferences}. Each input and each hidden unit has a row: its weights into the next layer.
 */
final class Network {
  /** 128 and 48 units predict 0.1 points more moves than 64 and 32, from twice the file. */
  static final int FIRST = 96;

  static final int SECOND = 32;

  /** Where the first hidden layer's rows begin. One more after them is the second's bias. */
  static final int FIRST_ROWS = MoveInputs.COUNT;

  static final int SECOND_ROWS = FIRST_ROWS + FIRST + 1;
  private static final int ROWS = SECOND_ROWS + SECOND;

  /** A stored weight is a byte times its row's step, which is at least this. */
  private static final float FINEST_STEP = 1f / 128;

  final float[][] rows = new float[ROWS][];

  /** All zeros. */
  Network() {
    for (int row = 0; row < ROWS; row++) {
      rows[row] =
          new float[row < FIRST_ROWS ? FIRST : row < SECOND_ROWS ? SECOND : Preferences.TERMS];
    }
  }

  /** The patterns' rows start at zero, so that one which training never meets has no effect. */
  static Network random(SplitMix random) {
    Network network = new Network();
    for (int row = 0; row < ROWS; row++) {
      for (int i = 0; !isPattern(row) && i < network.rows[row].length; i++) {
        network.rows[row][i] = (float) (0.4 * (random.nextDouble() - 0.5));
      }
    }
    return network;
  }

  static boolean isPattern(int row) {
    return row >= FIRST_ROWS - LocalPattern.INPUTS && row < FIRST_ROWS;
  }

  int encodedBytes() {
    int bytes = 0;
    for (float[] row : rows) {
      bytes += Float.BYTES + row.length;
    }
    return bytes;
  }

  void encode(ByteBuffer out) {
    for (float[] row : rows) {
      float step = FINEST_STEP;
      for (float weight : row) {
        step = Math.max(step, Math.abs(weight) / Byte.MAX_VALUE);
      }
      out.putFloat(step);
      for (float weight : row) {
        out.put((byte) Math.rint(weight / step));
      }
    }
  }

  static Network decode(ByteBuffer in) {
    Network network = new Network();
    for (float[] row : network.rows) {
      float step = (float) ModelFile.number(in);
      for (int i = 0; i < row.length; i++) {
        row[i] = step * in.get();
      }
    }
    return network;
  }
}
