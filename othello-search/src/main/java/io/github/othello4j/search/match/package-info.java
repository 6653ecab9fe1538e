/** Players, and matches that say which of them is the stronger. */
@NullMarked
package io.github.othello4j.search.match;

import org.jspecify.annotations.NullMarked;
