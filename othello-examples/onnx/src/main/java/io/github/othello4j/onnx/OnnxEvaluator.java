package io.github.othello4j.onnx;

import ai.onnxruntime.OrtException;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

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
  final Model model;
  private final AtomicBoolean closed = new AtomicBoolean();

  /** It takes over one of the model's users. */
  OnnxEvaluator(Model model) {
    this.model = model;
  }

  /**
   * {@return the model in a file}
   *
   * @param file in the ONNX format
   * @throws IOException if it cannot be read, or has other tensors; the message names them
   */
  public static OnnxEvaluator load(Path file) throws IOException {
    return new OnnxEvaluator(Model.open(file, Tensors::check));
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
    return new OnnxSession(model.session);
  }

  /**
   * Frees the model's native memory, unless other evaluators share it. No search may be using this
   * one.
   *
   * @throws OrtException if the runtime fails
   */
  @Override
  public void close() throws OrtException {
    if (!closed.getAndSet(true)) {
      model.release();
    }
  }
}
