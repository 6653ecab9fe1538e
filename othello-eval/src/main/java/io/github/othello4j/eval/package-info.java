/**
 * Evaluators: write one as a lambda, or load a built-in one from {@link
 * io.github.othello4j.eval.Evaluators}.
 */
@NullMarked
package io.github.othello4j.eval;

import org.jspecify.annotations.NullMarked;
