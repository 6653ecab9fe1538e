/** Tunes an evaluator's parameters, by labelled positions (Texel tuning) or by games (SPSA). */
@NullMarked
package io.github.othello4j.search.tuning;

import org.jspecify.annotations.NullMarked;
