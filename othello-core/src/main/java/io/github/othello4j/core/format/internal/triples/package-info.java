/** Moves as a colour, a column and a row. */
@NullMarked
package io.github.othello4j.core.format.internal.triples;

import org.jspecify.annotations.NullMarked;
