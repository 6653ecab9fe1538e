/** Opening books, their growth, and the names of openings. */
@NullMarked
package io.github.othello4j.search.book;

import org.jspecify.annotations.NullMarked;
