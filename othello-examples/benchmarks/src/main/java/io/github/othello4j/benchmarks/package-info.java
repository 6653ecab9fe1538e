/** Benchmarks, each a main class. */
@NullMarked
package io.github.othello4j.benchmarks;

import org.jspecify.annotations.NullMarked;
