package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Square;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Gives a board's key events to its cursor, and reports the squares that they choose. */
final class BoardKeys extends KeyAdapter {
  private final KeyboardCursor keyboard;
  private final Consumer<Square> onChoice;

  BoardKeys(KeyboardCursor keyboard, Consumer<Square> onChoice) {
    this.keyboard = keyboard;
    this.onChoice = onChoice;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if (isShortcut(event)) {
      return;
    }
    switch (event.getKeyCode()) {
      case KeyEvent.VK_LEFT -> keyboard.step(-1, 0);
      case KeyEvent.VK_RIGHT -> keyboard.step(1, 0);
      case KeyEvent.VK_UP -> keyboard.step(0, -1);
      case KeyEvent.VK_DOWN -> keyboard.step(0, 1);
      case KeyEvent.VK_ESCAPE -> keyboard.hide();
      default -> {}
    }
    event.getComponent().repaint();
  }

  @Override
  public void keyTyped(KeyEvent event) {
    // In a dialog, Enter belongs to the default button.
    boolean accepts =
        event.getKeyChar() == '\n'
            && SwingUtilities.getRootPane(event.getComponent()).getDefaultButton() != null;
    if (!isShortcut(event) && !accepts) {
      keyboard.type(event.getKeyChar()).ifPresent(onChoice);
      event.getComponent().repaint();
    }
  }

  private static boolean isShortcut(KeyEvent event) {
    return event.isControlDown() || event.isMetaDown() || event.isAltDown();
  }
}
