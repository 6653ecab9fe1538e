/** Measures an evaluator: its map to discs, and the errors of its shallow searches. */
@NullMarked
package io.github.othello4j.search.internal.calibration;

import org.jspecify.annotations.NullMarked;
