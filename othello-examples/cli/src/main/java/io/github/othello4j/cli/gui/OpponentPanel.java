package io.github.othello4j.cli.gui;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.Opponent;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.play.Level;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JToggleButton;

/** The controls for the opponent, its level and your colour. A change applies at once. */
final class OpponentPanel extends JPanel {
  private final GameSession session;
  private final OpponentSelector opponents;
  private final JComboBox<Opponent> menu = new JComboBox<>();
  private final JSlider slider = new JSlider(Level.MIN, Level.MAX);
  private final JLabel band = Theme.caption("");
  private final Map<Side, JToggleButton> colours = new EnumMap<>(Side.class);
  private List<Opponent> listed = List.of();
  private boolean refreshing;

  OpponentPanel(GameSession session, OpponentSelector opponents) {
    super(new BorderLayout(0, Theme.scaled(8)));
    this.session = session;
    this.opponents = opponents;
    Theme.asCard(this);
    JPanel strength = Theme.clear(new BorderLayout());
    band.setForeground(Theme.TEXT);
    band.setHorizontalAlignment(JLabel.CENTER);
    strength.add(band, BorderLayout.NORTH);
    strength.add(slider, BorderLayout.CENTER);
    add(row("Opponent", 'O', menu, menu), BorderLayout.NORTH);
    add(row("Level", 'L', slider, strength), BorderLayout.CENTER);
    JPanel buttons = Theme.clear(new GridLayout(1, 2, Theme.scaled(4), 0));
    for (Side side : Side.values()) {
      buttons.add(colourButton(side));
    }
    add(row("You play", (char) 0, buttons, buttons), BorderLayout.SOUTH);
    // A click must not take the keyboard focus from the board.
    menu.setRequestFocusEnabled(false);
    slider.setRequestFocusEnabled(false);
    menu.addActionListener(event -> apply());
    slider.addChangeListener(event -> apply());
  }

  void refresh() {
    colours.forEach(
        (side, button) -> {
          button.setSelected(session.players().isYou(side));
          button.setEnabled(session.players().opponent().isPresent());
        });
    if (opponents.isLoading() || slider.getValueIsAdjusting() || menu.isPopupVisible()) {
      return;
    }
    refreshing = true;
    if (!listed.equals(opponents.offered())) {
      listed = opponents.offered();
      menu.setModel(new DefaultComboBoxModel<>(listed.toArray(Opponent[]::new)));
    }
    menu.setSelectedItem(opponents.chosen());
    slider.setValue(opponents.level().number());
    slider.setEnabled(opponents.chosen().hasLevels());
    describeLevel();
    refreshing = false;
  }

  private void apply() {
    describeLevel();
    if (!refreshing && !slider.getValueIsAdjusting()) {
      opponents.choose(listed.get(menu.getSelectedIndex()), Level.of(slider.getValue()));
    }
  }

  private void describeLevel() {
    Level level = Level.of(slider.getValue());
    boolean ordinary = session.history().game().position().shape().equals(BoardShape.STANDARD);
    boolean rated = slider.isEnabled() && ordinary && level.rating().isPresent();
    String text =
        level.number()
            + " · "
            + level.band()
            + (rated ? " · FFO " + level.rating().getAsInt() : "");
    band.setText(slider.isEnabled() ? text : "does not apply");
    band.setToolTipText(rated ? "The rating is that of the French Othello federation (FFO)" : null);
  }

  private JToggleButton colourButton(Side side) {
    JToggleButton button = new JToggleButton(side.toString(), new DiscIcon(side, Theme.scaled(14)));
    button.setMnemonic(side.toString().charAt(0));
    button.setFocusable(false);
    button.putClientProperty(FlatClientProperties.STYLE, "margin: 3,4,3,4");
    button.addActionListener(
        event -> session.setPlayers(new GamePlayers(side, session.players().opponent())));
    colours.put(side, button);
    return button;
  }

  private static JPanel row(String title, char mnemonic, JComponent target, JComponent content) {
    JLabel label = Theme.caption(title);
    label.setDisplayedMnemonic(mnemonic);
    label.setLabelFor(target);
    label.setPreferredSize(new Dimension(Theme.scaled(72), 0));
    JPanel row = Theme.clear(new BorderLayout());
    row.add(label, BorderLayout.WEST);
    row.add(content, BorderLayout.CENTER);
    return row;
  }
}
