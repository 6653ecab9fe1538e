/** The transposition table, the endgame cache and their pooled memory. Not API. */
@NullMarked
package io.github.othello4j.search.internal.table;

import org.jspecify.annotations.NullMarked;
