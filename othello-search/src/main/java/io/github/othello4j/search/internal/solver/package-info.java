/** The exact endgame solver, in tiers by the number of empty squares. Not API. */
@NullMarked
package io.github.othello4j.search.internal.solver;

import org.jspecify.annotations.NullMarked;
