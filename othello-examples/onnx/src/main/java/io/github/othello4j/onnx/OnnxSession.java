package io.github.othello4j.onnx;

import static io.github.othello4j.onnx.Tensors.BOARD_FLOATS;
import static io.github.othello4j.onnx.Tensors.SQUARES;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.EvaluatorSession;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** One thread's use of a model. Every call is a batch, if only of one position. */
final class OnnxSession implements EvaluatorSession {
  private final OrtSession model;

  /** Direct, so that the runtime reads it in place. */
  private FloatBuffer boards = FloatBuffer.allocate(0);

  OnnxSession(OrtSession model) {
    this.model = model;
  }

  @Override
  public double evaluate(long mover, long opponent, Side side) {
    return evaluateWithPriors(mover, opponent, side, new double[SQUARES]);
  }

  @Override
  public void priors(long mover, long opponent, Side side, double[] weights) {
    evaluateWithPriors(mover, opponent, side, weights);
  }

  @Override
  public double evaluateWithPriors(long mover, long opponent, Side side, double[] weights) {
    double[] value = new double[1];
    evaluateBatch(
        1,
        new long[] {mover},
        new long[] {opponent},
        new Side[] {side},
        value,
        new double[][] {weights});
    return value[0];
  }

  @Override
  public void evaluateBatch(
      int count,
      long[] movers,
      long[] opponents,
      Side[] sides,
      double[] values,
      double[][] weights) {
    encode(count, movers, opponents);
    try (OrtSession.Result result = Tensors.run(model, boards)) {
      FloatBuffer margins = floats(result, Tensors.VALUE);
      FloatBuffer logits = floats(result, Tensors.POLICY);
      for (int i = 0; i < count; i++) {
        values[i] = margins.get(i);
        long legal = Bitboards.moves(movers[i], opponents[i]);
        exponentiate(logits, i * SQUARES, legal, weights[i]);
      }
    } catch (OrtException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  private void encode(int count, long[] movers, long[] opponents) {
    if (boards.capacity() < count * BOARD_FLOATS) {
      ByteBuffer bytes = ByteBuffer.allocateDirect(2 * count * BOARD_FLOATS * Float.BYTES);
      boards = bytes.order(ByteOrder.nativeOrder()).asFloatBuffer();
    }
    boards.clear();
    for (int i = 0; i < count; i++) {
      putPlane(movers[i]);
      putPlane(opponents[i]);
    }
    boards.flip();
  }

  private void putPlane(long discs) {
    for (int square = 0; square < SQUARES; square++) {
      boards.put((float) ((discs >>> square) & 1));
    }
  }

  private static FloatBuffer floats(OrtSession.Result result, String name) {
    return ((OnnxTensor) result.get(name).orElseThrow()).getFloatBuffer();
  }

  /** A softmax over the legal squares, but for the division, which the search does. */
  private static void exponentiate(FloatBuffer logits, int first, long legal, double[] weights) {
    double largest = Double.NEGATIVE_INFINITY;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      largest = Math.max(largest, logits.get(first + Long.numberOfTrailingZeros(rest)));
    }
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      weights[square] = Math.exp(logits.get(first + square) - largest);
    }
  }
}
