/** The endgame solver: MTD(f) over three tiers of null-window search. Not API. */
@NullMarked
package io.github.othello4j.search.internal.endgame;

import org.jspecify.annotations.NullMarked;
