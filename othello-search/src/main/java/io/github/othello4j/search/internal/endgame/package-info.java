/**
 * The endgame solver: MTD(f) over three tiers of null-window search. Not API.
 *
 * <p>{@code DeepEndgameSearch} is the top tier, from 13 empty squares: ordering by replies and
 * shallow searches, and the shared table. From 14 it has split points, and from 15 enhanced
 * transposition cut-offs. The other two are in {@code shallow}.
 */
@NullMarked
package io.github.othello4j.search.internal.endgame;

import org.jspecify.annotations.NullMarked;
