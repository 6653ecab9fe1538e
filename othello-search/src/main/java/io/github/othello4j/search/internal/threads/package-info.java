/** Shares the moves of a node among the threads of one search. Not API. */
@NullMarked
package io.github.othello4j.search.internal.threads;

import org.jspecify.annotations.NullMarked;
