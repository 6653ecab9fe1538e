package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameHistory;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListCellRenderer;
import javax.swing.ScrollPaneConstants;
import org.jspecify.annotations.Nullable;

/** The numbered moves of the line, with their losses; those undone are grey. A click goes there. */
final class MoveList extends JScrollPane {
  private static final int[] COLUMN_WIDTHS = {30, 76, 40, 40};

  private final GameSession session;
  private final JList<MoveRow> list = new JList<>();
  private List<MoveRow> rows = List.of();
  private @Nullable GameHistory shown;

  MoveList(GameSession session) {
    this.session = session;
    list.setFixedCellHeight(Theme.scaled(22));
    list.setCellRenderer(new Row());
    list.setFocusable(false);
    list.setBackground(Theme.CARD);
    list.getAccessibleContext().setAccessibleName("Moves");
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent event) {
            session.goTo(list.locationToIndex(event.getPoint()) + 1);
          }
        });
    // The list has no size to scroll by until it is laid out.
    getViewport()
        .addComponentListener(
            new ComponentAdapter() {
              @Override
              public void componentResized(ComponentEvent event) {
                scrollToPly();
              }
            });
    setViewportView(list);
    Row header = new Row();
    header.write("", "Move", "Loss", "Best");
    setColumnHeaderView(header);
    setBorder(BorderFactory.createEmptyBorder());
    setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
  }

  void refresh(boolean withLosses) {
    GameHistory history = session.history();
    List<MoveRow> now =
        MoveRow.of(
            history.line(),
            withLosses ? session.analysis()::review : (position, move) -> Optional.empty());
    if (!now.equals(rows)) {
      rows = now;
      list.setListData(now.toArray(MoveRow[]::new));
    }
    if (!history.equals(shown)) {
      shown = history;
      scrollToPly();
      list.repaint();
    }
  }

  private void scrollToPly() {
    validate();
    int last = session.history().ply() - 1;
    list.ensureIndexIsVisible(Math.max(0, last - 1));
    list.ensureIndexIsVisible(Math.min(rows.size() - 1, last + 1));
  }

  private final class Row extends JPanel implements ListCellRenderer<MoveRow> {
    private final List<JLabel> cells = new ArrayList<>();

    Row() {
      super(new FlowLayout(FlowLayout.LEADING, 0, 0));
      setBackground(Theme.CARD);
      for (int width : COLUMN_WIDTHS) {
        JLabel cell = new JLabel("", cells.size() == 1 ? JLabel.LEADING : JLabel.TRAILING);
        cell.setPreferredSize(new Dimension(Theme.scaled(width), Theme.scaled(22)));
        cell.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, Theme.scaled(8)));
        cell.setForeground(Theme.MUTED);
        cells.add(cell);
        add(cell);
      }
    }

    void write(String... texts) {
      for (int i = 0; i < texts.length; i++) {
        cells.get(i).setText(texts[i]);
      }
      getAccessibleContext().setAccessibleName(String.join(" ", texts));
    }

    @Override
    public Component getListCellRendererComponent(
        JList<? extends MoveRow> owner, MoveRow row, int index, boolean selected, boolean focused) {
      write(row.number(), row.move() + " " + row.mark(), row.loss(), row.best());
      int ply = session.history().ply();
      Color plain = index < ply ? Theme.TEXT : Theme.MUTED;
      Color marked = row.mark().length() > 1 ? Theme.ALERT : Theme.GOLD;
      cells.get(1).setIcon(new DiscIcon(row.side(), Theme.scaled(13)));
      cells.get(1).setForeground(row.mark().isEmpty() ? plain : marked);
      cells.get(2).setForeground(row.mark().isEmpty() ? Theme.MUTED : marked);
      setBackground(index == ply - 1 ? Theme.SLATE : Theme.CARD);
      return this;
    }
  }
}
