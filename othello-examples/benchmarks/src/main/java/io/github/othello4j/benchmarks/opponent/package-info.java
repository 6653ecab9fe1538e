/** Whole-engine measurements of what a game needs: strength, capacity, clocks and cancelling. */
@NullMarked
package io.github.othello4j.benchmarks.opponent;

import org.jspecify.annotations.NullMarked;
