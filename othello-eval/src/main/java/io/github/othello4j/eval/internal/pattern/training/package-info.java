/** The pattern network in floating point, and its gradient descent. Not API. */
@NullMarked
package io.github.othello4j.eval.internal.pattern.training;

import org.jspecify.annotations.NullMarked;
