/**
 * The solver's lower tiers, which need no evaluator, shared table or thread. Not API.
 *
 * <ul>
 *   <li>{@code LastEmptiesSearch}, up to 5 empty squares: specialised routines, and a table for the
 *       last flips. From 4, quadrant parity and stability cut-offs.
 *   <li>{@code FastestFirstSearch}, 6 to 12: fewest replies first, and a cache for each thread.
 * </ul>
 */
@NullMarked
package io.github.othello4j.search.internal.endgame.shallow;

import org.jspecify.annotations.NullMarked;
