package io.github.othello4j.eval.network;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The content of a network's file. Version 1 holds the weights alone. From version 2 the file of a
 * calibration may follow them.
 *
 * @param <T> the kind of weights
 */
record WeightsFile<T>(T weights, @Nullable Calibration calibration) {
  private static final int CALIBRATED = 2;

  static <T> WeightsFile<T> decode(
      ByteBuffer in, int version, Function<ByteBuffer, T> decoder, Function<T, BoardShape> board) {
    T weights = decoder.apply(in);
    if (version < CALIBRATED || !in.hasRemaining()) {
      return new WeightsFile<>(weights, null);
    }
    byte[] rest = new byte[in.remaining()];
    in.get(rest);
    try {
      return new WeightsFile<>(
          weights, fitting(Calibration.load(new ByteArrayInputStream(rest)), board.apply(weights)));
    } catch (IOException e) {
      throw new IllegalArgumentException("of its calibration, " + e.getMessage(), e);
    }
  }

  /** Writes in the oldest version that will do, from the oldest that can hold the weights. */
  static void write(
      FileContainer kind,
      int oldestVersion,
      ByteBuffer weights,
      @Nullable Calibration calibration,
      OutputStream out)
      throws IOException {
    if (calibration == null) {
      kind.write(weights, oldestVersion, out);
      return;
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    calibration.save(file);
    ByteBuffer content = FileContainer.buffer(weights.position() + file.size());
    Backports.flip(weights);
    kind.write(
        content.put(weights).put(file.toByteArray()), Math.max(CALIBRATED, oldestVersion), out);
  }

  /** Refuses a calibration for any board but the network's. */
  static Calibration fitting(Calibration calibration, BoardShape board) {
    if (!calibration.shape().equals(board)) {
      throw new IllegalArgumentException(
          "a network for " + board + " cannot carry a " + calibration);
    }
    return calibration;
  }
}
