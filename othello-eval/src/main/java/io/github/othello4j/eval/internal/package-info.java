/** Helpers that the built-in evaluators share. Not API. */
@NullMarked
package io.github.othello4j.eval.internal;

import org.jspecify.annotations.NullMarked;
