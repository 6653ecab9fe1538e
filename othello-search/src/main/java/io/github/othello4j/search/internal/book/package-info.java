/** The opening book's table, files and growth. Scores are in hundredths of a disc. */
@NullMarked
package io.github.othello4j.search.internal.book;

import org.jspecify.annotations.NullMarked;
