package io.github.othello4j.cli.gui;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;

import io.github.othello4j.cli.game.GameHistory;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** What the menus and buttons do, and the keys for it. */
final class Actions {
  final Action newGame;
  final Action undo;
  final Action redo;
  final Action moveNow;
  final Action hints;
  private final Action evaluation;
  private final Action pick;
  private final Action returnToOpened;
  private final GameSession session;
  private final GameFileController gameFiles;
  private final JMenuBar menuBar = new JMenuBar();

  Actions(
      GameSession session,
      GameFileController gameFiles,
      Dialogs dialogs,
      Runnable refresh,
      Runnable quit) {
    this.session = session;
    this.gameFiles = gameFiles;
    pick =
        action(
            "Another game of the file…",
            shortcut(KeyEvent.VK_O, SHIFT_DOWN_MASK),
            gameFiles::pickAgain);
    returnToOpened =
        action("Back to the opened game", shortcut(KeyEvent.VK_R, 0), gameFiles::returnToOpened);
    newGame = action("New game", shortcut(KeyEvent.VK_N, 0), gameFiles::newGame);
    undo = action("Undo", shortcut(KeyEvent.VK_Z, 0), session::undo);
    redo = action("Redo", shortcut(KeyEvent.VK_Y, 0), session::redo);
    moveNow = action("Move now", shortcut(KeyEvent.VK_G, 0), session::moveNow);
    hints = action("Hints", shortcut(KeyEvent.VK_T, 0), this::toggleHints);
    evaluation = action("Evaluation", shortcut(KeyEvent.VK_E, 0), refresh);
    evaluation.putValue(Action.SELECTED_KEY, true);

    JMenu game = menu("Game");
    game.add(newGame);
    game.add(action("Set up a board…", shortcut(KeyEvent.VK_B, 0), dialogs::editBoard));
    game.add(action("Previous game", shortcut(KeyEvent.VK_N, SHIFT_DOWN_MASK), gameFiles::back));
    game.addSeparator();
    game.add(action("Open…", shortcut(KeyEvent.VK_O, 0), dialogs::open));
    game.add(pick);
    game.add(action("Save…", shortcut(KeyEvent.VK_S, 0), dialogs::save));
    game.add(action("Copy moves", shortcut(KeyEvent.VK_C, 0), dialogs::copy));
    game.add(action("Paste game or board", shortcut(KeyEvent.VK_V, 0), dialogs::paste));
    game.addSeparator();
    game.add(action("Record finished games in…", null, dialogs::record));
    game.add(action("Play against a weights file…", null, dialogs::weights));
    game.addSeparator();
    game.add(action("Quit", shortcut(KeyEvent.VK_Q, 0), quit));

    JMenu move = menu("Move");
    move.add(undo);
    move.add(redo);
    move.add(action("One move back", key(KeyEvent.VK_PAGE_UP), session::stepBack));
    move.add(action("One move forward", key(KeyEvent.VK_PAGE_DOWN), session::stepForward));
    move.add(action("Go to the start", key(KeyEvent.VK_HOME), () -> session.goTo(0)));
    move.add(action("Go to the end", key(KeyEvent.VK_END), () -> session.goTo(Integer.MAX_VALUE)));
    move.add(returnToOpened);
    move.addSeparator();
    move.add(moveNow);

    JMenu view = menu("View");
    view.add(new JCheckBoxMenuItem(hints));
    view.add(new JCheckBoxMenuItem(evaluation));
  }

  JMenuBar menuBar() {
    return menuBar;
  }

  boolean isEvaluationShown() {
    return Boolean.TRUE.equals(evaluation.getValue(Action.SELECTED_KEY));
  }

  void refresh() {
    GameHistory history = session.history();
    undo.setEnabled(session.canUndo());
    redo.setEnabled(!history.isAtEnd());
    pick.setEnabled(gameFiles.hasSeveralGames());
    returnToOpened.setEnabled(session.opened().isPresent());
    moveNow.setEnabled(session.canMoveNow());
    boolean paused = session.canMoveNow() && !session.isThinking();
    moveNow.putValue(Action.NAME, paused ? "Play on from here" : "Move now");
    hints.putValue(Action.SELECTED_KEY, session.hintsShown());
  }

  private void toggleHints() {
    session.showHints(!session.hintsShown());
  }

  private JMenu menu(String title) {
    JMenu menu = new JMenu(title);
    menu.setMnemonic(title.charAt(0));
    return menuBar.add(menu);
  }

  private static KeyStroke key(int code) {
    return KeyStroke.getKeyStroke(code, 0);
  }

  /** Ctrl with a key, or Command on a Mac. */
  private static KeyStroke shortcut(int code, int more) {
    int modifier = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    return KeyStroke.getKeyStroke(code, modifier | more);
  }

  private static Action action(String name, @Nullable KeyStroke key, Runnable effect) {
    Action action =
        new AbstractAction(name) {
          @Override
          public void actionPerformed(ActionEvent event) {
            effect.run();
          }
        };
    action.putValue(Action.ACCELERATOR_KEY, key);
    return action;
  }
}
