package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Side;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;

/** The picture of a disc, on the board or as an icon of some diameter. */
record DiscIcon(Side side, int diameter) implements Icon {
  private static final Color SHADOW = new Color(0, 0, 0, 26);
  private static final float[] STOPS = {0, 0.55f, 1};
  private static final Color[] BLACK = {
    new Color(0x4a505a), new Color(0x1b1e23), new Color(0x0a0b0d)
  };
  private static final Color[] WHITE = {Color.WHITE, new Color(0xf0f0ec), new Color(0xc8cac6)};

  /**
   * Paints a disc lit from the top left.
   *
   * @param width 1 when it lies flat, down to 0 when it stands on its edge
   */
  static void paint(
      Graphics2D graphics, Side side, double x, double y, double radius, double width) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.translate(x, y);
    g.scale(radius * Math.max(width, 0.06), radius);
    g.setColor(SHADOW);
    for (int layer = 0; layer < 4; layer++) {
      g.fill(circle(0.02, 0.08, 0.98 + 0.03 * layer));
    }
    boolean black = side == Side.BLACK;
    g.setPaint(new RadialGradientPaint(-0.35f, -0.45f, 1.55f, STOPS, black ? BLACK : WHITE));
    g.fill(circle(0, 0, 1));
    Color lit = Theme.translucent(Color.WHITE, black ? 70 : 255);
    g.setPaint(new GradientPaint(-0.4f, -1, lit, 0.4f, 1, new Color(0, 0, 0, black ? 120 : 45)));
    g.setStroke(new BasicStroke(0.05f));
    g.draw(circle(0, 0, 0.975));
    g.dispose();
  }

  static Ellipse2D circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    Graphics2D g = Theme.smooth(graphics);
    double radius = diameter / 2.0;
    paint(g, side, x + radius, y + radius, radius - 1, 1);
    if (side == Side.BLACK) {
      // An outline sets it off from the dark panels.
      g.setColor(Theme.translucent(Theme.MUTED, 130));
      g.draw(circle(x + radius, y + radius, radius - 1));
    }
    g.dispose();
  }

  @Override
  public int getIconWidth() {
    return diameter;
  }

  @Override
  public int getIconHeight() {
    return diameter;
  }
}
