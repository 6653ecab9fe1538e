package modular;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;

/** A provider in a package that its module does not export. */
public final class Sevens implements EvaluatorProvider {
  @Override
  public String name() {
    return "sevens";
  }

  @Override
  public Evaluator create() {
    return position -> 7;
  }
}
