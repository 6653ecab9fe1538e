/** Iterative deepening over a principal-variation search with Multi-ProbCut. Not API. */
@NullMarked
package io.github.othello4j.search.internal.midgame;

import org.jspecify.annotations.NullMarked;
