package io.github.othello4j.cli.gui;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Draws the board and what lies on it, with every length in proportion to a square. */
record BoardPainter(Graphics2D g, BoardGeometry board, Font font) {
  private static final Color FELT_LIGHT = new Color(0x23925f);
  private static final Color FELT_DARK = new Color(0x15704b);
  private static final Color LINE = new Color(0x0e4f35);
  private static final double DISC_RADIUS = 0.41;

  /** {@return a painter that has drawn the frame and the felt} */
  static BoardPainter onEmptyBoard(Graphics2D g, BoardGeometry board, Font font) {
    BoardPainter painter = new BoardPainter(g, board, font);
    painter.frame();
    painter.felt();
    return painter;
  }

  private void frame() {
    double margin = BoardGeometry.FRAME * board.cell();
    double arc = Theme.scaled(14);
    g.setColor(Theme.CARD);
    g.fill(
        new RoundRectangle2D.Double(
            board.left() - margin,
            board.top() - margin,
            board.width() + 2 * margin,
            board.height() + 2 * margin,
            arc,
            arc));
    g.setColor(Theme.MUTED);
    Font small = font.deriveFont(Font.PLAIN, 0.19f * board.cell());
    for (int column = 0; column < board.shape().columns(); column++) {
      Square square = Square.of(column, 0);
      for (double y : new double[] {-margin / 2, board.height() + margin / 2}) {
        Theme.drawCentred(
            g, square.toString().substring(0, 1), small, board.centreX(square), board.top() + y);
      }
    }
    for (int row = 0; row < board.shape().rows(); row++) {
      Square square = Square.of(0, row);
      for (double x : new double[] {-margin / 2, board.width() + margin / 2}) {
        Theme.drawCentred(
            g, square.toString().substring(1), small, board.left() + x, board.centreY(square));
      }
    }
  }

  /** A hole has no felt, so the frame shows through it. */
  private void felt() {
    int left = board.left();
    int top = board.top();
    int cell = board.cell();
    List<Square> squares = Square.listOf(board.shape().squares());
    g.setPaint(
        new GradientPaint(
            left, top, FELT_LIGHT, left + board.width(), top + board.height(), FELT_DARK));
    for (Square square : squares) {
      g.fillRect(left + square.column() * cell, top + square.row() * cell, cell, cell);
    }
    g.setColor(LINE);
    int line = Math.max(1, cell / 36);
    for (Square square : squares) {
      int x = left + square.column() * cell - line / 2;
      int y = top + square.row() * cell - line / 2;
      for (int far = 0; far <= cell; far += cell) {
        g.fillRect(x + far, y, line, cell + line);
        g.fillRect(x, y + far, cell + line, line);
      }
    }
    if (board.shape().squares() == BoardShape.STANDARD.squares()) {
      for (int column = 2; column <= 6; column += 4) {
        for (int row = 2; row <= 6; row += 4) {
          g.fill(DiscIcon.circle(left + column * cell, top + row * cell, 0.06 * cell));
        }
      }
    }
  }

  void disc(Square square, FlipAnimation.DiscState discState) {
    double radius = DISC_RADIUS * board.cell() * discState.size();
    DiscIcon.paint(
        g,
        discState.face(),
        board.centreX(square),
        board.centreY(square),
        radius,
        discState.width());
  }

  /** Draws the faint disc that a click would place. */
  void preview(Square square, Side side) {
    g.setComposite(AlphaComposite.SrcOver.derive(0.45f));
    disc(square, new FlipAnimation.DiscState(side, 1, 1));
    g.setComposite(AlphaComposite.SrcOver);
  }

  void legalMark(Square square, Side side) {
    dot(square, 0.12, side == Side.BLACK ? new Color(0, 0, 0, 95) : new Color(255, 255, 255, 120));
  }

  void lastMoveMark(Square square) {
    dot(square, 0.08, new Color(0xf0503c));
  }

  void hint(Hint hint) {
    Square square = hint.square();
    dot(square, 0.36, hint.isBest() ? Theme.GOLD : new Color(0, 30, 15, 85));
    g.setColor(hint.isBest() ? new Color(0x2b2100) : new Color(0xe2f5ea));
    String text = hint.text().replace('-', '−');
    float size = (text.length() > 4 ? 0.175f : 0.2f) * board.cell();
    double x = board.centreX(square);
    double y = board.centreY(square);
    Theme.drawCentred(g, text, font.deriveFont(Font.BOLD, size), x, y);
    if (hint.isBook()) {
      Theme.drawCentred(
          g, "book", font.deriveFont(0.13f * board.cell()), x, y + 0.19 * board.cell());
    }
  }

  /** Outlines the square that the keyboard is on. */
  void cursor(Square square) {
    double half = 0.46 * board.cell();
    g.setColor(Theme.GOLD);
    g.setStroke(new BasicStroke(0.04f * board.cell()));
    g.draw(
        new RoundRectangle2D.Double(
            board.centreX(square) - half,
            board.centreY(square) - half,
            2 * half,
            2 * half,
            half / 2,
            half / 2));
  }

  private void dot(Square square, double radius, Color color) {
    g.setColor(color);
    g.fill(DiscIcon.circle(board.centreX(square), board.centreY(square), radius * board.cell()));
  }
}
