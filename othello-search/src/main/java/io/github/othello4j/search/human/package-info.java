/** How people of a given rating play: their moves, an opponent like them, and a player's rating. */
@NullMarked
package io.github.othello4j.search.human;

import org.jspecify.annotations.NullMarked;
