/** The command that plays matches. */
@NullMarked
package io.github.othello4j.cli.match;

import org.jspecify.annotations.NullMarked;
