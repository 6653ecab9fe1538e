/** The command that reviews a game. */
@NullMarked
package io.github.othello4j.cli.review;

import org.jspecify.annotations.NullMarked;
