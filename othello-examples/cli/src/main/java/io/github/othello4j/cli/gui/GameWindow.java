package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.cli.game.GameSummary;
import io.github.othello4j.core.Side;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The window. It draws a session, and holds no game state of its own. */
final class GameWindow {
  private static final String HELP =
      "Click a square, type its name, or use the arrow keys and Enter";

  private final JFrame frame = new JFrame("Othello");
  private final JLabel notice = Theme.caption("");
  private final GameSession session;
  private final BoardView board;
  private final Actions actions;
  private final Sidebar sidebar;

  /** Makes the window, hidden. Closing it stops the session and then runs {@code onClose}. */
  GameWindow(
      GameSession session,
      GameFileController gameFiles,
      OpponentSelector opponents,
      Runnable onClose) {
    this.session = session;
    Dialogs dialogs = new Dialogs(frame, session, gameFiles, opponents);
    board = new BoardView(session);
    actions = new Actions(session, gameFiles, dialogs, this::refresh, frame::dispose);
    sidebar = new Sidebar(session, opponents, actions);
    session.onChange(this::refresh);

    int margin = Theme.scaled(14);
    JPanel content = new JPanel(new BorderLayout(margin, Theme.scaled(8)));
    content.setBorder(BorderFactory.createEmptyBorder(margin, margin, Theme.scaled(8), margin));
    content.add(board, BorderLayout.CENTER);
    content.add(sidebar, BorderLayout.EAST);
    content.add(notice, BorderLayout.SOUTH);
    frame.setContentPane(content);
    frame.setJMenuBar(actions.menuBar());
    frame.setIconImage(icon());
    frame.setMinimumSize(new Dimension(Theme.scaled(940), Theme.scaled(620)));
    frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            session.stop();
            onClose.run();
          }
        });
  }

  void show() {
    refresh();
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    board.requestFocusInWindow();
  }

  private void refresh() {
    actions.refresh();
    board.refresh();
    sidebar.refresh();
    String event = session.studied().map(GameSummary::eventOf).orElse("");
    Optional<String> goal = GameMessages.goal(session.history().position().shape());
    String name = goal.isPresent() ? "Anti-Othello" : "Othello";
    frame.setTitle(event.isEmpty() ? name : name + ": " + event);
    String help = goal.map(text -> text + ". ").orElse("") + HELP;
    GameSession.Notice shown = session.notice().orElse(new GameSession.Notice(help, false));
    notice.setText(shown.text());
    Color plain = session.notice().isPresent() ? Theme.TEXT : Theme.MUTED;
    notice.setForeground(shown.isError() ? Theme.ALERT : plain);
  }

  private static Image icon() {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = Theme.smooth(image.getGraphics());
    g.setColor(Theme.ACCENT.darker());
    g.fillRoundRect(0, 0, 64, 64, 16, 16);
    DiscIcon.paint(g, Side.WHITE, 24, 24, 17, 1);
    DiscIcon.paint(g, Side.BLACK, 40, 39, 17, 1);
    g.dispose();
    return image;
  }
}
