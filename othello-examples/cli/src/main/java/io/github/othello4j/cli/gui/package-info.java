/** The game in a window. GameSession holds the game and its searches, and uses no Swing. */
@NullMarked
package io.github.othello4j.cli.gui;

import org.jspecify.annotations.NullMarked;
