/** Measurements of opening books. */
@NullMarked
package io.github.othello4j.benchmarks.book;

import org.jspecify.annotations.NullMarked;
