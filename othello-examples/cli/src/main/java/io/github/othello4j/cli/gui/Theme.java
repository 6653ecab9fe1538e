package io.github.othello4j.cli.gui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.LayoutManager;
import java.awt.RenderingHints;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The window's colours, and the drawing helpers that its parts share. */
final class Theme {
  static final Color WINDOW = new Color(0x15181d);
  static final Color CARD = new Color(0x1f242b);
  static final Color RAISED = new Color(0x2c333d);
  static final Color SLATE = new Color(0x39424f);
  static final Color TEXT = new Color(0xe6e9ee);
  static final Color MUTED = new Color(0x8f99a8);
  static final Color ACCENT = new Color(0x3fbf8a);
  static final Color GOLD = new Color(0xffd166);
  static final Color ALERT = new Color(0xff7b6b);

  private Theme() {}

  /** Sets the look and feel; call it before making any component. */
  static void install() {
    FlatLaf.setGlobalExtraDefaults(
        Map.ofEntries(
            Map.entry("@background", hex(WINDOW)),
            Map.entry("@foreground", hex(TEXT)),
            Map.entry("@accentColor", "#2a8f66"),
            Map.entry("@buttonBackground", hex(RAISED)),
            Map.entry("@componentBackground", hex(RAISED)),
            Map.entry("@menuBackground", hex(CARD)),
            Map.entry("Button.arc", "10"),
            Map.entry("Button.disabledBackground", hex(CARD)),
            Map.entry("Button.disabledBorderColor", hex(CARD)),
            Map.entry("ToggleButton.selectedBackground", "#23764f"),
            Map.entry("ComboBox.padding", "4,8,4,6"),
            Map.entry("Component.arc", "10"),
            Map.entry("Component.borderColor", hex(RAISED)),
            Map.entry("MenuBar.background", hex(WINDOW)),
            Map.entry("MenuBar.borderColor", hex(CARD)),
            Map.entry("List.selectionInactiveBackground", hex(SLATE)),
            Map.entry("Table.selectionInactiveBackground", "#23764f"),
            Map.entry("Table.cellMargins", "2,6,2,6"),
            Map.entry("ScrollBar.track", hex(CARD)),
            Map.entry("ScrollBar.thumbArc", "999"),
            Map.entry("ScrollBar.thumbInsets", "2,2,2,2")));
    FlatDarkLaf.setup();
  }

  /** Gives a panel round corners and a margin. */
  static void asCard(JPanel card) {
    card.putClientProperty(FlatClientProperties.STYLE, "arc: 14; border: 10,12,10,12");
    card.setBackground(CARD);
  }

  /** {@return a panel that shows what is behind it} */
  static JPanel clear(LayoutManager layout) {
    JPanel panel = new JPanel(layout);
    panel.setOpaque(false);
    return panel;
  }

  /** {@return the space between neighbouring parts} */
  static int gap() {
    return scaled(10);
  }

  /** {@return a small, grey label} */
  static JLabel caption(String text) {
    JLabel label = new JLabel(text);
    label.putClientProperty(FlatClientProperties.STYLE, "font: -1");
    label.putClientProperty("html.disable", true);
    label.setForeground(MUTED);
    return label;
  }

  /** {@return a length scaled for the screen} */
  static int scaled(int pixels) {
    return UIScale.scale(pixels);
  }

  static Color translucent(Color color, int alpha) {
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
  }

  /** {@return an anti-aliasing copy of some graphics, for the caller to dispose of} */
  static Graphics2D smooth(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    return g;
  }

  /** Draws text centred on a point. */
  static void drawCentred(Graphics2D g, String text, Font font, double x, double y) {
    g.setFont(font);
    FontMetrics metrics = g.getFontMetrics();
    double digitHeight = 0.73 * font.getSize2D();
    g.drawString(
        text, (float) (x - metrics.stringWidth(text) / 2.0), (float) (y + digitHeight / 2));
  }

  static String hex(Color color) {
    return "#%06x".formatted(color.getRGB() & 0xffffff);
  }
}
