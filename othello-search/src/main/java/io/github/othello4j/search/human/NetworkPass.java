package io.github.othello4j.search.human;

import static io.github.othello4j.search.human.Network.FIRST;
import static io.github.othello4j.search.human.Network.FIRST_ROWS;
import static io.github.othello4j.search.human.Network.SECOND;
import static io.github.othello4j.search.human.Network.SECOND_ROWS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a network on one position after another, forwards and then, to train it, backwards. */
final class NetworkPass {
  /** What each layer was given for one move. Units that ReLU has silenced are left out. */
  private record Trace(InputVector inputs, InputVector first, InputVector second) {}

  private final float[][] rows;
  private final InputVector ofPosition = new InputVector();
  private final List<Trace> traces = new ArrayList<>();
  private final float[] shared = new float[FIRST];
  private final float[] first = new float[FIRST];
  private final float[] second = new float[SECOND];

  NetworkPass(Network network) {
    this.rows = network.rows;
  }

  Preferences forward(Lookahead ahead, int[] familiarity, RecentMoves recent) {
    MoveInputs inputs = new MoveInputs(ahead, familiarity, recent);
    inputs.describePosition(ofPosition);
    Arrays.fill(shared, 0);
    addRows(ofPosition, shared);
    float[][] terms = new float[ahead.moves][Preferences.TERMS];
    long squares = ahead.position.legalSquares();
    for (int move = 0; move < terms.length; move++, squares &= squares - 1) {
      if (move == traces.size()) {
        traces.add(new Trace(new InputVector(), new InputVector(), new InputVector()));
      }
      Trace trace = traces.get(move);
      Placement placement =
          Placement.onFirst(ahead.position.mover(), ahead.position.opponent(), squares);
      inputs.describeMove(move, placement, trace.inputs());
      System.arraycopy(shared, 0, first, 0, FIRST);
      addRows(trace.inputs(), first);
      rectify(first, FIRST_ROWS, trace.first());
      System.arraycopy(rows[SECOND_ROWS - 1], 0, second, 0, SECOND);
      addRows(trace.first(), second);
      rectify(second, SECOND_ROWS, trace.second());
      addRows(trace.second(), terms[move]);
    }
    return new Preferences(terms);
  }

  private static void rectify(float[] sums, int firstRow, InputVector out) {
    out.restartAt(firstRow);
    for (float sum : sums) {
      out.addIfPositive(sum);
    }
  }

  /** Four rows at a time, which saves loads and stores of the sums. */
  private void addRows(InputVector in, float[] sums) {
    int at = 0;
    for (; at + 4 <= in.size; at += 4) {
      addFourRows(in, at, sums);
    }
    for (; at < in.size; at++) {
      addScaled(in.values[at], rows[in.indexes[at]], sums);
    }
  }

  private void addFourRows(InputVector in, int at, float[] sums) {
    float[] a = rows[in.indexes[at]];
    float[] b = rows[in.indexes[at + 1]];
    float[] c = rows[in.indexes[at + 2]];
    float[] d = rows[in.indexes[at + 3]];
    float timesA = in.values[at];
    float timesB = in.values[at + 1];
    float timesC = in.values[at + 2];
    float timesD = in.values[at + 3];
    for (int i = 0; i < sums.length; i++) {
      sums[i] += (timesA * a[i] + timesB * b[i]) + (timesC * c[i] + timesD * d[i]);
    }
  }

  private static void addScaled(float times, float[] row, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += times * row[i];
    }
  }

  /**
   * Adds the gradient of the last position's weighted cross-entropy.
   *
   * @param errors for each move, its chance at the skill, less 1 if it was played
   */
  void backward(double[] errors, double skill, double weight, Network gradient) {
    float[] terms = new float[Preferences.TERMS];
    Arrays.fill(shared, 0);
    for (int move = 0; move < errors.length; move++) {
      if (errors[move] != 0) {
        Trace trace = traces.get(move);
        terms[0] = (float) (weight * errors[move]);
        terms[1] = (float) (terms[0] * skill);
        terms[2] = (float) (terms[1] * skill);
        spread(trace.second(), terms, gradient);
        propagate(trace.second(), SECOND_ROWS, terms, second);
        spread(trace.first(), second, gradient);
        addScaled(1, second, gradient.rows[SECOND_ROWS - 1]);
        propagate(trace.first(), FIRST_ROWS, second, first);
        spread(trace.inputs(), first, gradient);
        addScaled(1, first, shared);
      }
    }
    spread(ofPosition, shared, gradient);
  }

  /** Adds the gradient of the rows that fed a layer with these errors. */
  private static void spread(InputVector in, float[] errors, Network gradient) {
    for (int at = 0; at < in.size; at++) {
      addScaled(in.values[at], errors, gradient.rows[in.indexes[at]]);
    }
  }

  /** The errors of a hidden layer, from those of the next. */
  private void propagate(InputVector active, int firstRow, float[] next, float[] errors) {
    Arrays.fill(errors, 0);
    for (int at = 0; at < active.size; at++) {
      float[] row = rows[active.indexes[at]];
      float error = 0;
      for (int i = 0; i < next.length; i++) {
        error += row[i] * next[i];
      }
      errors[active.indexes[at] - firstRow] = error;
    }
  }
}
