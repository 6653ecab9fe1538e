/** Endgame puzzles, found in games and proven by the exact solver. */
@NullMarked
package io.github.othello4j.search.puzzle;

import org.jspecify.annotations.NullMarked;
