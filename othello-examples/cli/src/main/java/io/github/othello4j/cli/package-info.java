/** The {@code othello} command. */
@NullMarked
package io.github.othello4j.cli;

import org.jspecify.annotations.NullMarked;
