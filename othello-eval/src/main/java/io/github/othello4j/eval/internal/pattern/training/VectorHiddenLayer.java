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
      int row = start(i) + lane;
      localContext = localContext.add(FloatVector.fromArray(LANES, embeddings, row));
      globalContext = globalContext.add(FloatVector.fromArray(LANES, embeddings, row + HALF));
    }
    FloatVector localTotal = zero;
    FloatVector globalTotal = zero;
    for (int view = 0; view < VIEWS; view++) {
      FloatVector local = localContext;
      FloatVector global = globalContext;
      for (int i = CONTEXTS + view; i < rows.length; i += VIEWS) {
        int row = start(i) + lane;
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
  void backward(float[] heads, int at, float step) {
    FloatVector zero = FloatVector.zero(LANES);
    for (int lane = 0; lane < width; lane += LANES.length()) {
      FloatVector change = FloatVector.fromArray(LANES, heads, at + lane).mul(step);
      boolean local = Layout.isLocal(lane);
      FloatVector total = zero;
      for (int view = 0; view < VIEWS; view++) {
        int slot = view * width + lane;
        FloatVector sums =
            FloatVector.fromArray(LANES, local ? views : activations, local ? slot : lane);
        FloatVector own = change.blend(zero, sums.compare(LE, zero));
        own.intoArray(views, slot);
        total = total.add(own);
      }
      total.intoArray(views, VIEWS * width + lane);
    }
  }

  @Override
  void move(int index, int view, float[] rowRates) {
    FloatVector rate = FloatVector.broadcast(LANES, rowRates[rows[index]]);
    int row = start(index);
    for (int lane = 0; lane < width; lane += LANES.length()) {
      FloatVector step = FloatVector.fromArray(LANES, views, view * width + lane).mul(rate);
      FloatVector.fromArray(LANES, embeddings, row + lane)
          .add(step)
          .intoArray(embeddings, row + lane);
    }
  }
}
