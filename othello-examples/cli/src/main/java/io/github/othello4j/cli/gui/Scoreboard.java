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
    super(new GridLayout(1, 2, Theme.gap(), 0));
    this.session = session;
    tiles.forEach(this::add);
  }

  void refresh() {
    tiles.forEach(tile -> tile.refresh(session));
  }

  private static final class Tile extends JPanel {
    private final Side side;
    private final JLabel count = new JLabel();
    private final JLabel name = Theme.caption("");

    Tile(Side side) {
      super(new BorderLayout(Theme.gap(), 0));
      this.side = side;
      setBackground(Theme.CARD);
      count.putClientProperty(FlatClientProperties.STYLE, "font: bold +11");
      count.getAccessibleContext().setAccessibleDescription(side + "'s discs");
      JPanel text = Theme.clear(new BorderLayout());
      text.add(count, BorderLayout.CENTER);
      text.add(name, BorderLayout.SOUTH);
      add(new JLabel(new DiscIcon(side, Theme.scaled(38))), BorderLayout.WEST);
      add(text, BorderLayout.CENTER);
    }

    void refresh(GameSession session) {
      Position position = session.history().position();
      count.setText(Integer.toString(position.count(side)));
      name.setText(session.players().isYou(side) ? "You" : session.players().name(side));
      name.setToolTipText(name.getText());
      boolean over = position.isOver();
      boolean lit = over ? position.margin(side) > 0 : position.sideToMove() == side;
      String outline = Theme.hex(!lit ? Theme.CARD : over ? Theme.GOLD : Theme.ACCENT);
      putClientProperty(FlatClientProperties.STYLE, "border: 9,12,10,6," + outline + ",1.5,14");
    }
  }
}
