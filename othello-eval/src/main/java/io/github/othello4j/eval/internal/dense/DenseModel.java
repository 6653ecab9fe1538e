package io.github.othello4j.eval.internal.dense;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.internal.Sessions;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The weights of a dense network as an evaluator. The arrays are shared, not copied. */
public final class DenseModel implements Evaluator {
  /** Near zero, an output of 1 is worth 12 discs on the search's curve of winning chances. */
  private static final double DISCS_PER_UNIT = 12;

  public final DenseInputs encoding;

  /** As {@link DenseLayers} describes. */
  public final float[][][] layers;

  public DenseModel(DenseInputs encoding, float[][][] layers) {
    this.encoding = encoding;
    this.layers = layers;
  }

  public DenseModel copy() {
    return new DenseModel(encoding, DenseLayers.copy(layers));
  }

  @Override
  public double evaluate(Position position) {
    return Sessions.evaluateOnce(this, position);
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    if (!supports(shape)) {
      throw Sessions.unknownBoard(this, "the 8x8 board", shape);
    }
    return new DenseSession(encoding, layers);
  }

  @Override
  public boolean supports(BoardShape shape) {
    return shape.equals(BoardShape.STANDARD);
  }

  @Override
  public double unitsPerDisc() {
    return 1 / DISCS_PER_UNIT;
  }

  @Override
  public String name() {
    return Arrays.stream(DenseLayers.hiddenWidths(layers))
        .mapToObj(units -> units + "-")
        .collect(Collectors.joining("", "dense 64-", "1"));
  }
}
