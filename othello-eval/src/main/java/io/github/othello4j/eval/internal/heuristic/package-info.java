/** The hand-written evaluators. Not API. */
@NullMarked
package io.github.othello4j.eval.internal.heuristic;

import org.jspecify.annotations.NullMarked;
