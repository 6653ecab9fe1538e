/** Training data from self-play, and the loop that learns from it. */
@NullMarked
package io.github.othello4j.search.selfplay;

import org.jspecify.annotations.NullMarked;
