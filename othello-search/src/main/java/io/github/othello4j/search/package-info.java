/** Search and exact solving. Start with {@link io.github.othello4j.search.Engine}. */
@NullMarked
package io.github.othello4j.search;

import org.jspecify.annotations.NullMarked;
