/** Commands with which a person plays. */
@NullMarked
package io.github.othello4j.cli.play;

import org.jspecify.annotations.NullMarked;
