/**
 * Measurements of the whole engine: beside its peers, against solved positions, and for pruning.
 */
@NullMarked
package io.github.othello4j.benchmarks.engine;

import org.jspecify.annotations.NullMarked;
