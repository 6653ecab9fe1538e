/** The game in a terminal. */
@NullMarked
package io.github.othello4j.cli.terminal;

import org.jspecify.annotations.NullMarked;
