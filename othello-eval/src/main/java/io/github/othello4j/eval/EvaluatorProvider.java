package io.github.othello4j.eval;

/**
 * Makes an evaluator available by name through {@link Evaluators}. Give the class a public
 * constructor without arguments, and list it in {@code
 * META-INF/services/io.github.othello4j.eval.EvaluatorProvider} or in a module's {@code provides}.
 * Any thread may call it.
 */
public interface EvaluatorProvider {
  /** {@return the name that users ask for, in any letter case} It should load nothing. */
  String name();

  /** {@return the evaluator} This is the place to load weights. */
  Evaluator create();

  /** {@return one line for listings, or an empty string} */
  default String description() {
    return "";
  }
}
