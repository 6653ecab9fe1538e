/** {@code othello book}: showing, growing, merging and converting opening books. */
@NullMarked
package io.github.othello4j.cli.book;

import org.jspecify.annotations.NullMarked;
