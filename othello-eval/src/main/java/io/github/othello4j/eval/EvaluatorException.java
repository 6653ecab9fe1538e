package io.github.othello4j.eval;

import org.jspecify.annotations.Nullable;

/** An evaluator threw, gave a value that is not finite, or cannot serve. The message names it. */
public final class EvaluatorException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Describes a fault.
   *
   * @param evaluator the evaluator's name
   * @param fault what it did, as the rest of a sentence, such as "returned NaN"
   * @param cause what it threw, if anything
   */
  public EvaluatorException(String evaluator, String fault, @Nullable Throwable cause) {
    super("evaluator " + evaluator + " " + fault, cause);
  }
}
