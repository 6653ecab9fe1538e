/** Commands that play matches and speak engine protocols. */
@NullMarked
package io.github.othello4j.cli.match;

import org.jspecify.annotations.NullMarked;
