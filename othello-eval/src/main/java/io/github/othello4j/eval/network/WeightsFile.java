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
 * The content of a network's file. Version 1 holds the weights alone. In version 2 the file of a
 * calibration may follow them.
 *
 * @param <T> the kind of weights
 */
record WeightsFile<T>(T weights, @Nullable Calibration calibration) {
  static <T> WeightsFile<T> decode(ByteBuffer in, int version, Function<ByteBuffer, T> decoder) {
    T weights = decoder.apply(in);
    if (version == 1 || !in.hasRemaining()) {
      return new WeightsFile<>(weights, null);
    }
    byte[] rest = new byte[in.remaining()];
    in.get(rest);
    try {
      return new WeightsFile<>(weights, standard(Calibration.load(new ByteArrayInputStream(rest))));
    } catch (IOException e) {
      throw new IllegalArgumentException("of its calibration, " + e.getMessage(), e);
    }
  }

  /** Writes encoded weights, up to their buffer's position, in the oldest version that will do. */
  static void write(
      FileContainer kind, ByteBuffer weights, @Nullable Calibration calibration, OutputStream out)
      throws IOException {
    if (calibration == null) {
      kind.write(weights, 1, out);
      return;
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    calibration.save(file);
    ByteBuffer content = FileContainer.buffer(weights.position() + file.size());
    Backports.flip(weights);
    kind.write(content.put(weights).put(file.toByteArray()), out);
  }

  /** Refuses a calibration for any board but the one that networks know. */
  static Calibration standard(Calibration calibration) {
    if (!calibration.shape().equals(BoardShape.STANDARD)) {
      throw new IllegalArgumentException("a network cannot carry a " + calibration);
    }
    return calibration;
  }
}
