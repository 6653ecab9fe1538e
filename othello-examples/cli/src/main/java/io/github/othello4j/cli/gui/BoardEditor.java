package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The dialog in which a position is set up, by painting discs and naming the side to move. */
final class BoardEditor extends JPanel {
  private final KeyboardCursor keyboard = new KeyboardCursor();
  private final DraftView view = new DraftView();
  private final JLabel summary = Theme.caption("");

  private Runnable onChange = () -> {};
  private BoardDraft draft;
  private @Nullable Side brush = Side.BLACK;

  BoardEditor(Position start) {
    super(new BorderLayout(Theme.gap(), Theme.gap()));
    draft = new BoardDraft(start);
    keyboard.keepWithin(start.shape());
    JPanel tools = new JPanel(new GridLayout(0, 1, 0, Theme.scaled(6)));
    tools.add(Theme.caption("Paint"));
    ButtonGroup brushes = new ButtonGroup();
    tools.add(choice(brushes, Side.BLACK, 'B', true, () -> brush = Side.BLACK));
    tools.add(choice(brushes, Side.WHITE, 'W', false, () -> brush = Side.WHITE));
    tools.add(choice(brushes, null, 'E', false, () -> brush = null));
    tools.add(Theme.caption("To move"));
    ButtonGroup movers = new ButtonGroup();
    for (Side side : Side.values()) {
      Runnable give = () -> setDraft(new BoardDraft(draft.position().withSideToMove(side)));
      tools.add(
          choice(movers, side, side == Side.BLACK ? 'K' : 'T', side == start.sideToMove(), give));
    }
    tools.add(Theme.caption("Board"));
    tools.add(
        tool(new JButton("Clear"), 'C', () -> reset(BoardDraft.empty(start.shape()).position())));
    tools.add(tool(new JButton("Usual start"), 'S', this::resetToStart));
    JPanel column = new JPanel(new BorderLayout());
    column.add(tools, BorderLayout.NORTH);
    add(view, BorderLayout.CENTER);
    add(column, BorderLayout.EAST);
    add(summary, BorderLayout.SOUTH);
    setDraft(draft);
  }

  /** {@return the position that the user sets up, starting from a given one} */
  static Optional<Position> ask(Component owner, Position start) {
    BoardEditor editor = new BoardEditor(start);
    FormDialog dialog = new FormDialog(owner, "Set up a board", editor, "Play from here");
    editor.onChange = () -> dialog.setReady(editor.draft.isPlayable());
    editor.onChange.run();
    return dialog.ask() ? Optional.of(editor.position()) : Optional.empty();
  }

  Position position() {
    return draft.position();
  }

  private void resetToStart() {
    try {
      reset(Position.initial(draft.position().shape()));
    } catch (IllegalArgumentException noBlockFits) {
      summary.setText(noBlockFits.getMessage());
    }
  }

  private void reset(Position discs) {
    setDraft(new BoardDraft(discs.withSideToMove(draft.position().sideToMove())));
  }

  private void setDraft(BoardDraft next) {
    draft = next;
    summary.setText(draft.describe());
    view.repaint();
    onChange.run();
  }

  private static AbstractButton choice(
      ButtonGroup group, @Nullable Side side, char mnemonic, boolean selected, Runnable effect) {
    JToggleButton button =
        side == null
            ? new JToggleButton("Empty")
            : new JToggleButton(side.toString(), new DiscIcon(side, Theme.scaled(14)));
    button.setSelected(selected);
    group.add(button);
    return tool(button, mnemonic, effect);
  }

  /** Tools never take the keyboard focus from the board; each has a mnemonic. */
  private static AbstractButton tool(AbstractButton button, char mnemonic, Runnable effect) {
    button.setMnemonic(mnemonic);
    button.setFocusable(false);
    button.addActionListener(event -> effect.run());
    return button;
  }

  private final class DraftView extends JPanel {
    DraftView() {
      setPreferredSize(new Dimension(Theme.scaled(463), Theme.scaled(463)));
      setFocusable(true);
      getAccessibleContext().setAccessibleName("Board to set up");
      Mouse mouse = new Mouse();
      addMouseListener(mouse);
      addMouseMotionListener(mouse);
      addKeyListener(
          new BoardKeys(
              keyboard, square -> setDraft(draft.with(square, draft.stroke(square, brush)))));
    }

    BoardGeometry geometry() {
      return BoardGeometry.fitting(getWidth(), getHeight(), draft.position().shape());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      super.paintComponent(graphics);
      Graphics2D g = Theme.smooth(graphics);
      BoardPainter painter = BoardPainter.onEmptyBoard(g, geometry(), getFont());
      for (Side side : Side.values()) {
        for (Square square : Square.listOf(draft.position().discs(side))) {
          painter.disc(square, new FlipAnimation.DiscState(side, 1, 1));
        }
      }
      keyboard.cursor().ifPresent(painter::cursor);
      g.dispose();
    }
  }

  /** The left button paints with the brush, and any other with the opposite colour. */
  private final class Mouse extends MouseAdapter {
    private @Nullable Side painting;

    @Override
    public void mousePressed(MouseEvent event) {
      keyboard.hide();
      Side colour =
          brush == null || SwingUtilities.isLeftMouseButton(event) ? brush : brush.opponent();
      Square square = squareAt(event).orElse(null);
      painting = square == null ? colour : draft.stroke(square, colour);
      mouseDragged(event);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      squareAt(event).ifPresent(square -> setDraft(draft.with(square, painting)));
    }

    private Optional<Square> squareAt(MouseEvent event) {
      return view.geometry().squareAt(event.getX(), event.getY());
    }
  }
}
