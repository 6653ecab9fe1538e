package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The board: it shows a session's position, and plays what is clicked or typed. */
final class BoardView extends JPanel {
  private final GameSession session;
  private final KeyboardCursor keyboard = new KeyboardCursor();
  private final Timer frames = new Timer(15, tick -> nextFrame());
  private FlipAnimation animation;
  private long changedAt = System.nanoTime();
  private @Nullable Square hovered;

  BoardView(GameSession session) {
    this.session = session;
    this.animation = new FlipAnimation(session.history().position(), session.history().position());
    setPreferredSize(new Dimension(Theme.scaled(641), Theme.scaled(641)));
    setFocusable(true);
    getAccessibleContext().setAccessibleName("Board");
    Mouse mouse = new Mouse();
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    addKeyListener(new BoardKeys(keyboard, square -> session.play(Move.of(square))));
  }

  void refresh() {
    Position position = session.history().position();
    keyboard.keepWithin(position.shape());
    if (!position.equals(animation.after())) {
      boolean sameBoard = position.shape().equals(animation.after().shape());
      animation = new FlipAnimation(sameBoard ? animation.after() : position, position);
      changedAt = System.nanoTime();
      frames.start();
    }
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D g = Theme.smooth(graphics);
    BoardPainter painter = BoardPainter.onEmptyBoard(g, geometry(), getFont());
    double millis = millisSinceChange();
    for (Square square : Square.values()) {
      animation.discState(square, millis).ifPresent(discState -> painter.disc(square, discState));
    }
    session.history().lastPlacement().ifPresent(move -> painter.lastMoveMark(move.square()));
    paintChoices(painter);
    keyboard.cursor().ifPresent(painter::cursor);
    g.dispose();
  }

  private void paintChoices(BoardPainter painter) {
    Position position = session.history().position();
    List<Hint> hints = session.analysis().hints();
    if (session.isHumansTurn()) {
      for (Move move : position.legalMoves()) {
        if (move.square() == hovered) {
          painter.preview(move.square(), position.sideToMove());
        } else if (hints.stream().noneMatch(hint -> hint.square() == move.square())) {
          painter.legalMark(move.square(), position.sideToMove());
        }
      }
    }
    hints.forEach(painter::hint);
  }

  private void nextFrame() {
    if (millisSinceChange() > FlipAnimation.MILLIS) {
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
    return BoardGeometry.fitting(getWidth(), getHeight(), session.history().position().shape());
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
      keyboard.hide();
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
}
