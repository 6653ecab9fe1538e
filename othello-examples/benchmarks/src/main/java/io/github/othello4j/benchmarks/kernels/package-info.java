/** JMH benchmarks of moves, flips, evaluation and search. */
@NullMarked
package io.github.othello4j.benchmarks.kernels;

import org.jspecify.annotations.NullMarked;
