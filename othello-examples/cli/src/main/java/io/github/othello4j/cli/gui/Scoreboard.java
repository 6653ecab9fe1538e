package io.github.othello4j.cli.gui;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Each player's name and discs. The side to move is outlined, and at the end the winner. */
final class Scoreboard extends JPanel {
  private final GameSession session;
  private final List<Tile> tiles = List.of(new Tile(Side.BLACK), new Tile(Side.WHITE));

  Scoreboard(GameSession session) {
    super(new GridLayout(2, 1, 0, Theme.scaled(6)));
    this.session = session;
    tiles.forEach(this::add);
  }

  void refresh() {
    tiles.forEach(tile -> tile.refresh(session));
  }

  private static final class Tile extends JPanel {
    private final Side side;
    private final JLabel count = new JLabel();
    private final JLabel name = new JLabel();

    Tile(Side side) {
      super(new BorderLayout(Theme.gap(), 0));
      this.side = side;
      setBackground(Theme.CARD);
      count.putClientProperty(FlatClientProperties.STYLE, "font: bold +8");
      count.getAccessibleContext().setAccessibleDescription(side + "'s discs");
      name.putClientProperty("html.disable", true);
      add(new JLabel(new DiscIcon(side, Theme.scaled(28))), BorderLayout.WEST);
      add(name, BorderLayout.CENTER);
      add(count, BorderLayout.EAST);
    }

    void refresh(GameSession session) {
      Position position = session.history().position();
      count.setText(Integer.toString(position.count(side)));
      name.setText(session.name(side));
      // A tooltip that began with the name could be read as HTML.
      name.setToolTipText(side + ": " + name.getText());
      boolean over = position.isOver();
      boolean lit = over ? position.margin(side) > 0 : position.sideToMove() == side;
      String outline = Theme.hex(!lit ? Theme.CARD : over ? Theme.GOLD : Theme.ACCENT);
      putClientProperty(FlatClientProperties.STYLE, "border: 7,12,7,14," + outline + ",1.5,14");
    }
  }
}
