package io.github.othello4j.eval.internal.pattern.training;

import static io.github.othello4j.eval.internal.pattern.Layout.CONTEXTS;
import static io.github.othello4j.eval.internal.pattern.Layout.VIEWS;

import io.github.othello4j.eval.internal.Vectors;
import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternIndexer;
import io.github.othello4j.eval.internal.pattern.PatternIndices;

/** The floating-point hidden layer for one position, forwards and backwards. */
class HiddenLayer {
  final float[] embeddings;
  final int width;
  final int tables;

  /** The selected rows: those of the context, then those of each table, view by view. */
  final int[] rows;

  /**
   * Each view's sums before they are rectified. {@link #backward} turns them into the step for that
   * view's rows, and puts the step for the context rows after them.
   */
  final float[] views;

  /** A head's inputs: one for each lane, and then a one for the bias. */
  final float[] activations;

  int phase;

  private final Layout layout;
  private final PatternIndexer indexer;
  private final PatternIndices selected;

  HiddenLayer(FloatNetwork network) {
    this.layout = network.layout;
    this.embeddings = network.embeddings;
    this.width = layout.width;
    this.tables = layout.tables();
    this.rows = new int[CONTEXTS + VIEWS * tables];
    this.views = new float[(VIEWS + 1) * width];
    this.activations = new float[layout.headSize()];
    this.indexer = network.indexer;
    this.selected = new PatternIndices(layout);
    activations[width] = 1;
  }

  /** The fastest kind that this JVM runs. */
  static HiddenLayer of(FloatNetwork network) {
    return Vectors.isEnabled() ? new VectorHiddenLayer(network) : new HiddenLayer(network);
  }

  /** Sets {@link #rows} and {@link #phase}. */
  final void select(long mover, long opponent) {
    indexer.index(mover, opponent, selected);
    phase = layout.phase(mover, opponent);
    rows[0] = selected.emptiesRow;
    rows[1] = selected.moverRow;
    rows[2] = selected.opponentRow;
    System.arraycopy(selected.rows, 0, rows, CONTEXTS, VIEWS * tables);
  }

  /** Where a selected row starts in the embeddings. */
  final int start(int index) {
    return FloatNetwork.START + rows[index] * width;
  }

  /** Sets {@link #views} and {@link #activations} from the selected rows. */
  void forward() {
    for (int view = 0; view < VIEWS; view++) {
      int at = view * width;
      System.arraycopy(embeddings, start(0), views, at, width);
      for (int i = 1; i < CONTEXTS; i++) {
        add(embeddings, start(i), 1, views, at);
      }
      for (int i = CONTEXTS + view; i < rows.length; i += VIEWS) {
        add(embeddings, start(i), 1, views, at);
      }
    }
    for (int lane = 0; lane < width; lane++) {
      float total = 0;
      for (int view = 0; view < VIEWS; view++) {
        float sum = views[view * width + lane];
        total += Layout.isLocal(lane) ? Math.max(sum, 0) : sum;
      }
      activations[lane] = Math.max(total, 0);
    }
  }

  /** Puts into {@link #views} the gradient of a head's output, times {@code step}. */
  void backward(float[] heads, int at, float step) {
    for (int lane = 0; lane < width; lane++) {
      float change = heads[at + lane] * step;
      float total = 0;
      for (int view = 0; view < VIEWS; view++) {
        int slot = view * width + lane;
        float sum = Layout.isLocal(lane) ? views[slot] : activations[lane];
        views[slot] = sum > 0 ? change : 0;
        total += views[slot];
      }
      views[VIEWS * width + lane] = total;
    }
  }

  /** Moves {@code rows[index]} by one of the steps in {@link #views}, times the row's rate. */
  void move(int index, int view, float[] rowRates) {
    add(views, view * width, rowRates[rows[index]], embeddings, start(index));
  }

  private void add(float[] source, int from, float times, float[] target, int to) {
    for (int lane = 0; lane < width; lane++) {
      target[to + lane] += source[from + lane] * times;
    }
  }
}
