package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;

/** Black's expected margin through the game, Black's lead upwards. A click goes to that move. */
final class EvaluationGraph extends JPanel {
  private static final Color BLACK_LEADS = new Color(0x0b0c0f);
  private static final Color WHITE_LEADS = new Color(0xe4e7ea);

  private final GameSession session;

  EvaluationGraph(GameSession session) {
    this.session = session;
    setOpaque(false);
    setPreferredSize(new Dimension(0, Theme.scaled(112)));
    getAccessibleContext().setAccessibleName("Evaluation graph");
    MouseAdapter scrub =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            session.goTo((int) Math.round((event.getX() - inset()) / step()));
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            mousePressed(event);
          }
        };
    addMouseListener(scrub);
    addMouseMotionListener(scrub);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Theme.smooth(graphics);
    g.setColor(Theme.SLATE);
    g.fillRoundRect(0, 0, getWidth(), getHeight(), Theme.scaled(8), Theme.scaled(8));
    List<Position> positions = session.history().line().positions();
    int range = range(positions);
    List<Point2D> points = new ArrayList<>();
    for (Position position : positions) {
      PositionScore score = session.analysis().score(position).orElse(null);
      if (score == null) {
        // A line across the gap would show values that nobody computed.
        break;
      }
      points.add(new Point2D.Double(x(points.size()), y(score.forBlack(), range)));
    }
    paintScale(g, range);
    if (!points.isEmpty()) {
      paintCurve(g, points);
    }
    paintPlace(g, range);
    g.dispose();
  }

  private void paintScale(Graphics2D g, int range) {
    g.setColor(Theme.translucent(Theme.MUTED, 110));
    g.drawLine(0, getHeight() / 2, getWidth(), getHeight() / 2);
    g.setColor(Theme.MUTED.brighter());
    g.setFont(getFont().deriveFont((float) Theme.scaled(10)));
    g.drawString("Black +" + range, inset(), inset() + Theme.scaled(8));
    g.drawString("White +" + range, inset(), getHeight() - inset());
  }

  private void paintCurve(Graphics2D g, List<Point2D> points) {
    int middle = getHeight() / 2;
    Path2D curve = new Path2D.Double();
    curve.moveTo(points.get(0).getX(), points.get(0).getY());
    points.forEach(point -> curve.lineTo(point.getX(), point.getY()));
    Path2D area = new Path2D.Double(curve);
    area.lineTo(points.get(points.size() - 1).getX(), middle);
    area.lineTo(points.get(0).getX(), middle);
    fillHalf(g, area, 0, BLACK_LEADS);
    fillHalf(g, area, middle, WHITE_LEADS);
    g.setColor(Theme.ACCENT);
    g.setStroke(
        new BasicStroke(1.6f * Theme.scaled(1), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(curve);
  }

  private void fillHalf(Graphics2D graphics, Path2D area, int top, Color color) {
    Graphics2D g = Theme.smooth(graphics);
    g.clipRect(0, top, getWidth(), getHeight() / 2);
    g.setColor(color);
    g.fill(area);
    g.dispose();
  }

  private void paintPlace(Graphics2D g, int range) {
    double x = x(session.history().ply());
    g.setColor(Theme.GOLD);
    session
        .analysis()
        .score(session.history().position())
        .ifPresent(now -> g.fill(DiscIcon.circle(x, y(now.forBlack(), range), Theme.scaled(3))));
    if (!session.history().isAtEnd()) {
      g.setStroke(new BasicStroke(1));
      g.draw(new Line2D.Double(x, 0, x, getHeight()));
    }
  }

  /** The least of 8, 16, 32 and 64 discs that holds the curve. */
  private int range(List<Position> positions) {
    double widest =
        positions.stream()
            .flatMap(position -> session.analysis().score(position).stream())
            .mapToDouble(score -> Math.abs(score.forBlack()))
            .max()
            .orElse(0);
    int range = 8;
    while (range < widest && range < 64) {
      range *= 2;
    }
    return range;
  }

  private double x(int ply) {
    return inset() + ply * step();
  }

  private double y(double forBlack, int range) {
    double middle = getHeight() / 2.0;
    return middle - Math.max(-1, Math.min(1, forBlack / range)) * (middle - inset());
  }

  private double step() {
    Game line = session.history().line();
    int places = Math.max(Math.max(1, line.start().emptyCount()), line.moves().size());
    return (getWidth() - 2.0 * inset()) / places;
  }

  private static int inset() {
    return Theme.scaled(6);
  }
}
