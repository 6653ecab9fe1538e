/** The game in a window. Session holds the game and its searches, and knows nothing of Swing. */
@NullMarked
package io.github.othello4j.cli.gui;

import org.jspecify.annotations.NullMarked;
