package io.github.othello4j.cli.gui;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import org.jspecify.annotations.Nullable;

/** The moves of the line, passes included, with those undone greyed. A click goes to a move. */
final class MoveList extends JScrollPane {
  private final GameSession session;
  private final JList<Integer> list = new JList<>();
  private @Nullable GameHistory shown;

  MoveList(GameSession session) {
    this.session = session;
    list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
    list.setVisibleRowCount(0);
    list.setFixedCellWidth(Theme.scaled(66));
    list.setFixedCellHeight(Theme.scaled(24));
    list.setCellRenderer(new Cell());
    list.setFocusable(false);
    list.setBackground(Theme.CARD);
    list.setSelectionBackground(Theme.SLATE);
    list.putClientProperty(FlatClientProperties.STYLE, "selectionArc: 8; cellMargins: 0,6,0,0");
    list.getAccessibleContext().setAccessibleName("Moves");
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent event) {
            session.goTo(list.getSelectedIndex() + 1);
            select();
          }
        });
    setViewportView(list);
    setBorder(BorderFactory.createEmptyBorder());
    setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    setPreferredSize(new Dimension(0, Theme.scaled(48)));
  }

  void refresh() {
    GameHistory history = session.history();
    if (!history.equals(shown)) {
      shown = history;
      int length = history.line().moves().size();
      list.setListData(IntStream.range(0, length).boxed().toArray(Integer[]::new));
      select();
    }
  }

  private void select() {
    int last = session.history().ply() - 1;
    list.setSelectedIndex(last);
    validate();
    list.ensureIndexIsVisible(Math.max(0, last));
  }

  private final class Cell extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> owner, Object value, int index, boolean selected, boolean focused) {
      Game line = session.history().line();
      super.getListCellRendererComponent(owner, line.moves().get(index), index, selected, false);
      Side side = line.positions().get(index).sideToMove();
      setIcon(new DiscIcon(side, Theme.scaled(13)));
      setIconTextGap(Theme.scaled(6));
      setForeground(index < session.history().ply() ? Theme.TEXT : Theme.MUTED.darker());
      return this;
    }
  }
}
