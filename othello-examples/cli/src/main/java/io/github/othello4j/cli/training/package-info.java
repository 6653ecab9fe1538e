/** Commands that generate games and train networks. */
@NullMarked
package io.github.othello4j.cli.training;

import org.jspecify.annotations.NullMarked;
