package io.github.othello4j.eval.internal.pattern.training;

import static io.github.othello4j.eval.internal.pattern.Layout.CONTEXTS;
import static io.github.othello4j.eval.internal.pattern.Layout.VIEWS;
import static jdk.incubator.vector.VectorOperators.LE;

import io.github.othello4j.core.internal.InliningBarrier;
import io.github.othello4j.eval.internal.pattern.Layout;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** {@link HiddenLayer} on the Vector API. It adds in the same order, so the results are equal. */
final class VectorHiddenLayer extends HiddenLayer {
  private static final VectorSpecies<Float> LANES =
      FloatVector.SPECIES_PREFERRED.length() >= Layout.BLOCK / 2
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_256;

  /** From a local lane to the global one that is handled with it. */
  private static final int HALF = Layout.BLOCK / 2;

  VectorHiddenLayer(FloatNetwork network) {
    super(network);
  }

  @Override
  void forward() {
    for (int lane = 0; lane < width; lane += LANES.length()) {
      if (Layout.isLocal(lane)) {
        forward(lane);
      }
    }
  }

  private void forward(int lane) {
    if (InliningBarrier.NEVER) {
      InliningBarrier.pad(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    FloatVector zero = FloatVector.zero(LANES);
    FloatVector localContext = zero;
    FloatVector globalContext = zero;
    for (int i = 0; i < CONTEXTS; i++) {
      int row = rows[i] * width + lane;
      localContext = localContext.add(FloatVector.fromArray(LANES, embeddings, row));
      globalContext = globalContext.add(FloatVector.fromArray(LANES, embeddings, row + HALF));
    }
    FloatVector localTotal = zero;
    FloatVector globalTotal = zero;
    for (int view = 0; view < VIEWS; view++) {
      FloatVector local = localContext;
      FloatVector global = globalContext;
      for (int i = CONTEXTS + view * tables, end = i + tables; i < end; i++) {
        int row = rows[i] * width + lane;
        local = local.add(FloatVector.fromArray(LANES, embeddings, row));
        global = global.add(FloatVector.fromArray(LANES, embeddings, row + HALF));
      }
      local.intoArray(views, view * width + lane);
      localTotal = localTotal.add(local.max(zero));
      globalTotal = globalTotal.add(global);
    }
    localTotal.intoArray(activations, lane);
    globalTotal.max(zero).intoArray(activations, lane + HALF);
  }

  @Override
  void backward(float[] heads, int at, float step, float[] rowRates) {
    for (int lane = 0; lane < width; lane += LANES.length()) {
      if (Layout.isLocal(lane)) {
        backward(lane, heads, at, step, rowRates);
      }
    }
  }

  private void backward(int lane, float[] heads, int at, float step, float[] rowRates) {
    FloatVector zero = FloatVector.zero(LANES);
    FloatVector change = FloatVector.fromArray(LANES, heads, at + lane).mul(step);
    FloatVector global =
        FloatVector.fromArray(LANES, heads, at + lane + HALF)
            .mul(step)
            .blend(zero, FloatVector.fromArray(LANES, activations, lane + HALF).compare(LE, zero));
    FloatVector localTotal = zero;
    FloatVector globalTotal = zero;
    for (int view = 0; view < VIEWS; view++) {
      FloatVector sums = FloatVector.fromArray(LANES, views, view * width + lane);
      FloatVector local = change.blend(zero, sums.compare(LE, zero));
      for (int i = CONTEXTS + view * tables, end = i + tables; i < end; i++) {
        int row = rows[i] * width + lane;
        FloatVector rate = FloatVector.broadcast(LANES, rowRates[rows[i]]);
        FloatVector oldLocal = FloatVector.fromArray(LANES, embeddings, row);
        FloatVector oldGlobal = FloatVector.fromArray(LANES, embeddings, row + HALF);
        oldLocal.add(local.mul(rate)).intoArray(embeddings, row);
        oldGlobal.add(global.mul(rate)).intoArray(embeddings, row + HALF);
      }
      localTotal = localTotal.add(local);
      globalTotal = globalTotal.add(global);
    }
    for (int i = 0; i < CONTEXTS; i++) {
      int row = rows[i] * width + lane;
      FloatVector rate = FloatVector.broadcast(LANES, rowRates[rows[i]]);
      FloatVector oldLocal = FloatVector.fromArray(LANES, embeddings, row);
      FloatVector oldGlobal = FloatVector.fromArray(LANES, embeddings, row + HALF);
      oldLocal.add(localTotal.mul(rate)).intoArray(embeddings, row);
      oldGlobal.add(globalTotal.mul(rate)).intoArray(embeddings, row + HALF);
    }
  }
}
