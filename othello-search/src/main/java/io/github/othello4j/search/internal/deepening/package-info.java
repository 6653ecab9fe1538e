/** Iterative deepening over a principal-variation search. Not API. */
@NullMarked
package io.github.othello4j.search.internal.deepening;

import org.jspecify.annotations.NullMarked;
