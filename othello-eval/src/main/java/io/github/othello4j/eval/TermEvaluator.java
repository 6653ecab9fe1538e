package io.github.othello4j.eval;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The weighted sum of some {@link Terms}. */
final class TermEvaluator implements Evaluator {
  private final Terms terms;
  private final Parameters parameters;
  private final Terms.Term[] functions;
  private final double[] early;
  private final double[] late;

  TermEvaluator(Terms terms, Parameters parameters) {
    this.terms = terms;
    this.parameters = parameters;
    this.functions = new Terms.Term[terms.entries.size()];
    this.early = new double[functions.length];
    this.late = new double[functions.length];
    for (int i = 0; i < functions.length; i++) {
      Terms.Entry entry = terms.entries.get(i);
      functions[i] = entry.term();
      early[i] = parameters.get(entry.early());
      late[i] = parameters.get(entry.late());
    }
  }

  @Override
  public double evaluate(Position position) {
    return sum(position.mover(), position.opponent(), position.shape());
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return (mover, opponent, side) -> sum(mover, opponent, shape);
  }

  private double sum(long mover, long opponent, BoardShape shape) {
    double filled = filled(mover | opponent, shape);
    double sum = 0;
    for (int i = 0; i < functions.length; i++) {
      sum += weight(i, filled) * functions[i].of(mover, opponent, shape);
    }
    return sum;
  }

  @Override
  public Map<String, Double> explain(Position position) {
    double filled = filled(position.mover() | position.opponent(), position.shape());
    Map<String, Double> shares = new LinkedHashMap<>();
    for (int i = 0; i < functions.length; i++) {
      double value = functions[i].of(position.mover(), position.opponent(), position.shape());
      shares.put(terms.entries.get(i).name(), weight(i, filled) * value + 0.0); // Not -0.0.
    }
    return Collections.unmodifiableMap(shares);
  }

  private static double filled(long discs, BoardShape shape) {
    return Long.bitCount(discs) / (double) Long.bitCount(shape.squares());
  }

  private double weight(int term, double filled) {
    return early[term] + (late[term] - early[term]) * filled;
  }

  @Override
  public Parameters parameters() {
    return parameters;
  }

  @Override
  public Evaluator withParameters(Parameters other) {
    if (!other.names().equals(parameters.names())) {
      throw new IllegalArgumentException(
          name() + " has the parameters " + parameters.names() + ", not " + other.names());
    }
    return new TermEvaluator(terms, other);
  }

  @Override
  public boolean supports(BoardShape shape) {
    return terms.boards.test(shape);
  }

  @Override
  public boolean isFast() {
    return terms.fast;
  }

  @Override
  public String name() {
    return terms.name;
  }

  @Override
  public String toString() {
    return name();
  }
}
