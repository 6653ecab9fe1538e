/**
 * The endgame solver: MTD(f) over three tiers of null-window search. Not API.
 *
 * <ul>
 *   <li>{@code LastEmptiesSearch}, up to 5 empty squares: specialised routines, and a table for the
 *       last flips. From 4, quadrant parity and stability cut-offs.
 *   <li>{@code FastestFirstSearch}, 6 to 11: fewest replies first, and a cache for each thread.
 *   <li>{@code DeepEndgameSearch}, from 12: ordering by replies and shallow searches, and the
 *       shared table. From 13, enhanced transposition cut-offs; from 14, split points.
 * </ul>
 */
@NullMarked
package io.github.othello4j.search.internal.endgame;

import org.jspecify.annotations.NullMarked;
