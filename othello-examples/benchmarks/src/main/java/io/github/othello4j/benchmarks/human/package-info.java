/** How well the model of human play matches people whom it has not seen. */
@NullMarked
package io.github.othello4j.benchmarks.human;

import org.jspecify.annotations.NullMarked;
