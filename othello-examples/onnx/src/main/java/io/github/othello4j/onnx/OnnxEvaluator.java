package io.github.othello4j.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A value and policy model for the 8×8 board, run by ONNX Runtime. Thread-safe.
 *
 * <p>Its tensors are float32, for any number N of positions:
 *
 * <ul>
 *   <li>{@code board [N, 2, 8, 8]}, the input: 1 for a disc. The mover's plane comes first, then
 *       the opponent's, each from a1, b1 to h8.
 *   <li>{@code value [N]} or {@code [N, 1]}: the mover's final margin in discs.
 *   <li>{@code policy [N, 64]}: a logit for each square, in the same order.
 * </ul>
 */
public final class OnnxEvaluator implements Evaluator, AutoCloseable {
  private final OrtSession model;

  private OnnxEvaluator(OrtSession model) {
    this.model = model;
  }

  /**
   * {@return the model in a file}
   *
   * @param file in the ONNX format
   * @throws IOException if it cannot be read, or has other tensors; the message names them
   */
  public static OnnxEvaluator load(Path file) throws IOException {
    OrtEnvironment environment = OrtEnvironment.getEnvironment();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // The search decides how many threads there are, and each runs the model for itself.
      options.setIntraOpNumThreads(1);
      OrtSession model = environment.createSession(file.toString(), options);
      try {
        Tensors.check(model);
      } catch (OrtException e) {
        model.close();
        throw e;
      }
      return new OnnxEvaluator(model);
    } catch (OrtException e) {
      throw new IOException("cannot use the model " + file + ": " + e.getMessage(), e);
    }
  }

  @Override
  public double evaluate(Position position) {
    return openSession(position.shape())
        .evaluate(position.mover(), position.opponent(), position.sideToMove());
  }

  @Override
  public String name() {
    return "onnx";
  }

  @Override
  public boolean supports(BoardShape shape) {
    return shape.equals(BoardShape.STANDARD);
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    if (!supports(shape)) {
      throw new IllegalArgumentException("the model knows only the 8x8 board, not " + shape);
    }
    return new OnnxSession(model);
  }

  /**
   * Frees the model's native memory. No search may be using it.
   *
   * @throws OrtException if the runtime fails
   */
  @Override
  public void close() throws OrtException {
    model.close();
  }
}
