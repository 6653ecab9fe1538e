/** Move lists and the history heuristic. Not API. */
@NullMarked
package io.github.othello4j.search.internal.ordering;

import org.jspecify.annotations.NullMarked;
