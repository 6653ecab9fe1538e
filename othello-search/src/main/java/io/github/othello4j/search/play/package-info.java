/** What a game needs from its opponent: levels of play, and the review of a game. */
@NullMarked
package io.github.othello4j.search.play;

import org.jspecify.annotations.NullMarked;
