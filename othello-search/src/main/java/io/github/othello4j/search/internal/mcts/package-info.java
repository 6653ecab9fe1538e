/**
 * Monte Carlo tree search. Read {@code PlayoutRunner} first, then the two kinds of {@code
 * TreePolicy}.
 */
@NullMarked
package io.github.othello4j.search.internal.mcts;

import org.jspecify.annotations.NullMarked;
