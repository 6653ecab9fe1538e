package io.github.othello4j.cli.gui;

import com.formdev.flatlaf.FlatClientProperties;
import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.game.GameSummary;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.RowFilter;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableRowSorter;

/** The dialog that lists the games of a file, with a field to narrow them down. */
final class GamePicker extends JPanel {
  private record Column(String title, int width, Class<?> type, Function<GameSummary, ?> value) {}

  private static final List<Column> COLUMNS =
      List.of(
          new Column("No.", 55, Integer.class, GameSummary::number),
          new Column("Black", 170, String.class, GameSummary::black),
          new Column("White", 170, String.class, GameSummary::white),
          new Column("Result", 90, String.class, GameSummary::result),
          new Column("Moves", 55, Integer.class, GameSummary::moves),
          new Column("Event", 240, String.class, GameSummary::event));

  private final List<GameSummary> games;
  private final JTextField filter = new JTextField();
  private final JTable table;
  private final TableRowSorter<Model> sorter;

  private GamePicker(List<GameSummary> games) {
    super(new BorderLayout(0, Theme.gap()));
    this.games = games;
    Model model = new Model(games);
    this.table = new JTable(model);
    this.sorter = new TableRowSorter<>(model);
    table.setRowSorter(sorter);
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setFocusable(false);
    table.setRowHeight(Theme.scaled(24));
    table.getAccessibleContext().setAccessibleName("Games");
    DefaultTableCellRenderer plain = new DefaultTableCellRenderer();
    plain.putClientProperty("html.disable", true);
    table.setDefaultRenderer(String.class, plain);
    for (int i = 0; i < COLUMNS.size(); i++) {
      table.getColumnModel().getColumn(i).setPreferredWidth(Theme.scaled(COLUMNS.get(i).width()));
    }
    filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Player, event or number");
    filter.getAccessibleContext().setAccessibleName("Find a game");
    filter.addCaretListener(event -> narrow());
    filter.addKeyListener(new Arrows());
    add(filter, BorderLayout.NORTH);
    add(new JScrollPane(table), BorderLayout.CENTER);
    setPreferredSize(new Dimension(Theme.scaled(800), Theme.scaled(440)));
  }

  /** {@return the number of the game that the user chooses, starting from the loaded one} */
  static OptionalInt ask(Component owner, GameFiles.Loaded loaded) {
    GamePicker picker = new GamePicker(loaded.games());
    String title = loaded.games().size() + " games in " + loaded.file().getFileName();
    FormDialog dialog = new FormDialog(owner, title, picker, "Open");
    picker
        .table
        .getSelectionModel()
        .addListSelectionListener(event -> dialog.setReady(picker.table.getSelectedRow() >= 0));
    picker.table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              dialog.accept();
            }
          }
        });
    picker.select(loaded.number() - 1);
    return dialog.ask() ? OptionalInt.of(picker.selected().number()) : OptionalInt.empty();
  }

  private GameSummary selected() {
    return games.get(table.convertRowIndexToModel(table.getSelectedRow()));
  }

  private void narrow() {
    String words = filter.getText();
    sorter.setRowFilter(
        new RowFilter<Model, Integer>() {
          @Override
          public boolean include(Entry<? extends Model, ? extends Integer> entry) {
            return games.get(entry.getIdentifier()).matches(words);
          }
        });
    select(table.getSelectedRow());
  }

  private void select(int wanted) {
    int row = Math.min(table.getRowCount() - 1, Math.max(0, wanted));
    if (row >= 0) {
      table.changeSelection(row, 0, false, false);
    }
  }

  /** The keyboard stays in the text field, and steers the table from there. */
  private final class Arrows extends KeyAdapter {
    @Override
    public void keyPressed(KeyEvent event) {
      int page = table.getVisibleRect().height / table.getRowHeight();
      switch (event.getKeyCode()) {
        case KeyEvent.VK_UP -> select(table.getSelectedRow() - 1);
        case KeyEvent.VK_DOWN -> select(table.getSelectedRow() + 1);
        case KeyEvent.VK_PAGE_UP -> select(table.getSelectedRow() - page);
        case KeyEvent.VK_PAGE_DOWN -> select(table.getSelectedRow() + page);
        default -> {}
      }
    }
  }

  private static final class Model extends AbstractTableModel {
    private final List<GameSummary> games;

    Model(List<GameSummary> games) {
      this.games = games;
    }

    @Override
    public int getRowCount() {
      return games.size();
    }

    @Override
    public int getColumnCount() {
      return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
      return COLUMNS.get(column).title();
    }

    @Override
    public Class<?> getColumnClass(int column) {
      return COLUMNS.get(column).type();
    }

    @Override
    public Object getValueAt(int row, int column) {
      return COLUMNS.get(column).value().apply(games.get(row));
    }
  }
}
