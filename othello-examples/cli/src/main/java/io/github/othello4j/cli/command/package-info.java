/** The base class of every subcommand. */
@NullMarked
package io.github.othello4j.cli.command;

import org.jspecify.annotations.NullMarked;
