package io.github.othello4j.eval.internal.pattern.training;

import static io.github.othello4j.eval.internal.pattern.Layout.CONTEXTS;
import static io.github.othello4j.eval.internal.pattern.Layout.VIEWS;

import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternIndexer;
import io.github.othello4j.eval.internal.pattern.PatternIndices;

/** The floating-point hidden layer for one position at a time, forwards and backwards. */
class HiddenLayer {
  final float[] embeddings;
  final int width;
  final int tables;

  /** The selected rows: those of the context, then those of each view. */
  final int[] rows;

  /** Each view's sums, before they are rectified. */
  final float[] views;

  final float[] activations;

  private final Layout layout;
  private final PatternIndexer indexer;
  private final PatternIndices selected;

  HiddenLayer(FloatNetwork network) {
    this.layout = network.layout;
    this.embeddings = network.embeddings;
    this.width = layout.width;
    this.tables = layout.tables();
    this.rows = new int[CONTEXTS + VIEWS * tables];
    this.views = new float[VIEWS * width];
    this.activations = new float[width];
    this.indexer = new PatternIndexer(layout);
    this.selected = new PatternIndices(layout);
  }

  /** Sets {@link #rows}. */
  final void select(long mover, long opponent) {
    indexer.index(mover, opponent, selected);
    rows[0] = selected.emptiesRow;
    rows[1] = selected.moverRow;
    rows[2] = selected.opponentRow;
    for (int table = 0; table < tables; table++) {
      int first = layout.firstRows[table];
      for (int view = 0; view < VIEWS; view++) {
        rows[CONTEXTS + view * tables + table] = first + selected.index(table, view);
      }
    }
  }

  /** Sets {@link #views} and {@link #activations} from the selected rows. */
  void forward() {
    for (int lane = 0; lane < width; lane++) {
      float context = sum(0, 0, CONTEXTS, lane);
      float total = 0;
      for (int view = 0; view < VIEWS; view++) {
        float sum = sum(context, CONTEXTS + view * tables, tables, lane);
        views[view * width + lane] = sum;
        total += Layout.isLocal(lane) ? Math.max(sum, 0) : sum;
      }
      activations[lane] = Math.max(total, 0);
    }
  }

  /**
   * Moves the selected rows along the gradient of a head's output.
   *
   * @param step how far, for a row whose rate is one
   */
  void backward(float[] heads, int at, float step, float[] rowRates) {
    for (int lane = 0; lane < width; lane++) {
      float change = activations[lane] > 0 ? heads[at + lane] * step : 0;
      float total = 0;
      for (int view = 0; view < VIEWS; view++) {
        if (!Layout.isLocal(lane) || views[view * width + lane] > 0) {
          add(change, CONTEXTS + view * tables, tables, lane, rowRates);
          total += change;
        }
      }
      add(total, 0, CONTEXTS, lane, rowRates);
    }
  }

  private float sum(float start, int from, int count, int lane) {
    float sum = start;
    for (int i = from; i < from + count; i++) {
      sum += embeddings[rows[i] * width + lane];
    }
    return sum;
  }

  private void add(float change, int from, int count, int lane, float[] rowRates) {
    for (int i = from; i < from + count; i++) {
      embeddings[rows[i] * width + lane] += change * rowRates[rows[i]];
    }
  }
}
