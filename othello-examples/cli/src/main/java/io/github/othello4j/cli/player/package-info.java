/** Players as the command line describes them. */
@NullMarked
package io.github.othello4j.cli.player;

import org.jspecify.annotations.NullMarked;
