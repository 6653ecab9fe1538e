package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.ScoredMove;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The board: it shows a session's position, and plays what is clicked or typed. */
final class BoardView extends JPanel {
  private final Session session;
  private final BoardKeys keys = new BoardKeys();
  private final Timer frames = new Timer(15, tick -> nextFrame());
  private Flips flips;
  private long changedAt = System.nanoTime();
  private @Nullable Square hovered;

  BoardView(Session session) {
    this.session = session;
    this.flips = new Flips(session.timeline().position(), session.timeline().position());
    setPreferredSize(new Dimension(Theme.scaled(641), Theme.scaled(641)));
    setFocusable(true);
    getAccessibleContext().setAccessibleName("Board");
    Mouse mouse = new Mouse();
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    addKeyListener(new Keyboard());
  }

  void refresh() {
    Position position = session.timeline().position();
    if (!position.equals(flips.after())) {
      flips = new Flips(flips.after(), position);
      changedAt = System.nanoTime();
      frames.start();
    }
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D g = Theme.smooth(graphics);
    BoardPainter painter = new BoardPainter(g, geometry(), getFont());
    painter.frame();
    painter.felt();
    double millis = millisSinceChange();
    for (Square square : Square.values()) {
      flips.look(square, millis).ifPresent(look -> painter.disc(square, look));
    }
    session.timeline().lastPlacement().ifPresent(move -> painter.lastMoveMark(move.square()));
    paintChoices(painter);
    keys.cursor().ifPresent(painter::cursor);
    g.dispose();
  }

  private void paintChoices(BoardPainter painter) {
    Position position = session.timeline().position();
    List<ScoredMove> hints = session.analysis().hints();
    if (session.isHumansTurn()) {
      for (Move move : position.legalMoves()) {
        if (move.square() == hovered) {
          painter.ghost(move.square(), position.sideToMove());
        } else if (hints.isEmpty()) {
          painter.legalMark(move.square(), position.sideToMove());
        }
      }
    }
    for (ScoredMove hint : hints) {
      painter.hint(hint.move().square(), hint.score(), hint.score().equals(hints.get(0).score()));
    }
  }

  private void nextFrame() {
    if (millisSinceChange() > Flips.MILLIS) {
      frames.stop();
    }
    repaint();
    // X11 would otherwise hold frames back until the mouse moves.
    getToolkit().sync();
  }

  private double millisSinceChange() {
    return (System.nanoTime() - changedAt) / 1e6;
  }

  private BoardGeometry geometry() {
    return BoardGeometry.fitting(getWidth(), getHeight());
  }

  private void hover(@Nullable Square square) {
    if (square != hovered) {
      hovered = square;
      repaint();
    }
  }

  private final class Mouse extends MouseAdapter {
    @Override
    public void mousePressed(MouseEvent event) {
      requestFocusInWindow();
      keys.hide();
      if (SwingUtilities.isLeftMouseButton(event)) {
        geometry().squareAt(event.getX(), event.getY()).map(Move::of).ifPresent(session::play);
      }
      repaint();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
      hover(geometry().squareAt(event.getX(), event.getY()).orElse(null));
    }

    @Override
    public void mouseExited(MouseEvent event) {
      hover(null);
    }
  }

  private final class Keyboard extends KeyAdapter {
    @Override
    public void keyPressed(KeyEvent event) {
      if (isShortcut(event)) {
        return;
      }
      switch (event.getKeyCode()) {
        case KeyEvent.VK_LEFT -> keys.step(-1, 0);
        case KeyEvent.VK_RIGHT -> keys.step(1, 0);
        case KeyEvent.VK_UP -> keys.step(0, -1);
        case KeyEvent.VK_DOWN -> keys.step(0, 1);
        case KeyEvent.VK_ESCAPE -> keys.hide();
        default -> {}
      }
      repaint();
    }

    @Override
    public void keyTyped(KeyEvent event) {
      if (!isShortcut(event)) {
        keys.type(event.getKeyChar()).map(Move::of).ifPresent(session::play);
        repaint();
      }
    }

    private boolean isShortcut(KeyEvent event) {
      return event.isControlDown() || event.isMetaDown() || event.isAltDown();
    }
  }
}
