/** Labelled positions to learn from, and the shards that store them. */
@NullMarked
package io.github.othello4j.eval.samples;

import org.jspecify.annotations.NullMarked;
