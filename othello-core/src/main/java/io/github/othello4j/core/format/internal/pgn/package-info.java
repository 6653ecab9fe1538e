/** Portable Game Notation. */
@NullMarked
package io.github.othello4j.core.format.internal.pgn;

import org.jspecify.annotations.NullMarked;
