/** Minimax and alpha-beta as the books give them. They teach, and they check the tuned search. */
@NullMarked
package io.github.othello4j.search.internal.textbook;

import org.jspecify.annotations.NullMarked;
