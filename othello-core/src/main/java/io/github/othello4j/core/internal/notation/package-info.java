/** The one lexer for moves and the one for board cells. Every reader of text uses them. */
@NullMarked
package io.github.othello4j.core.internal.notation;

import org.jspecify.annotations.NullMarked;
