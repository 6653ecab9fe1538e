/** The game that the terminal and the window share: its setup, players, history and files. */
@NullMarked
package io.github.othello4j.cli.game;

import org.jspecify.annotations.NullMarked;
