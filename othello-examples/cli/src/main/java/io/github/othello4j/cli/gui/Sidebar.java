package io.github.othello4j.cli.gui;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** Everything beside the board: score, status, evaluation, moves, opponent and buttons. */
final class Sidebar extends JPanel {
  private final GameSession session;
  private final Actions actions;
  private final Scoreboard scoreboard;
  private final MoveList moves;
  private final OpponentPanel opponent;
  private final JLabel status = new JLabel();
  private final JLabel score = new JLabel();
  private final JLabel opening = new JLabel();
  private final JLabel book = Theme.caption("");
  private final JButton moveNow;
  private final EvaluationPanel analysis;
  private final JPanel evaluation;
  private final JPanel openingCard;

  Sidebar(GameSession session, OpponentSelector opponents, Actions actions) {
    super(new BorderLayout(Theme.gap(), 0));
    this.session = session;
    this.actions = actions;
    this.scoreboard = new Scoreboard(session);
    this.moves = new MoveList(session);
    this.opponent = new OpponentPanel(session, opponents);
    this.openingCard = titled("Opening", opening, book);
    this.analysis = new EvaluationPanel(session);
    this.evaluation = titled("Evaluation", score, analysis);
    status.putClientProperty(FlatClientProperties.STYLE, "font: bold +1");
    status.setHorizontalAlignment(JLabel.CENTER);
    status.setPreferredSize(new Dimension(0, Theme.scaled(22)));
    for (JLabel aside : List.of(score, opening)) {
      aside.putClientProperty(FlatClientProperties.STYLE, "font: bold -1");
      aside.setHorizontalAlignment(JLabel.TRAILING);
    }

    JPanel buttons = new JPanel(new GridLayout(1, 0, Theme.scaled(6), 0));
    buttons.add(button(new JButton(actions.newGame), "New"));
    buttons.add(button(new JButton(actions.undo), "Undo"));
    buttons.add(button(new JButton(actions.redo), "Redo"));
    buttons.add(button(new JToggleButton(actions.hints), "Hints"));
    moveNow = new JButton(actions.moveNow);
    moveNow.setForeground(Theme.ACCENT);
    moveNow.setFocusable(false);
    moveNow.putClientProperty(
        FlatClientProperties.STYLE, "font: -1; buttonType: borderless; margin: 0,6,0,6");

    book.setPreferredSize(new Dimension(0, Theme.scaled(16)));

    JPanel controls = new JPanel(new BorderLayout(0, Theme.gap()));
    controls.setPreferredSize(new Dimension(Theme.scaled(312), 0));
    controls.add(stack(stack(scoreboard, status), openingCard), BorderLayout.NORTH);
    controls.add(evaluation, BorderLayout.CENTER);
    controls.add(stack(opponent, buttons), BorderLayout.SOUTH);
    JPanel list = titled("Moves", moveNow, moves);
    list.setPreferredSize(new Dimension(Theme.scaled(222), 0));
    add(controls, BorderLayout.WEST);
    add(list, BorderLayout.EAST);
  }

  void refresh() {
    scoreboard.refresh();
    opponent.refresh();
    status.setText(StatusText.of(session));
    status.setForeground(session.history().position().isOver() ? Theme.GOLD : Theme.TEXT);
    score.setText(
        session
            .analysis()
            .score(session.history().position())
            .map(PositionScore::describe)
            .orElse(""));
    OpeningText text = session.analysis().opening();
    opening.setText(text.name());
    opening.setToolTipText(text.name().isEmpty() ? null : text.name());
    book.setText(text.book());
    openingCard.setVisible(!text.name().isEmpty() || !text.book().isEmpty());
    evaluation.setVisible(actions.isEvaluationShown());
    analysis.refresh();
    moveNow.setVisible(session.canMoveNow());
    moves.refresh(actions.isEvaluationShown());
  }

  private static JPanel titled(String title, JComponent aside, JComponent content) {
    JPanel heading = Theme.clear(new BorderLayout(Theme.gap(), 0));
    heading.setPreferredSize(new Dimension(0, Theme.scaled(18)));
    heading.add(Theme.caption(title), BorderLayout.WEST);
    heading.add(aside, BorderLayout.CENTER);
    JPanel card = new JPanel(new BorderLayout(0, Theme.scaled(6)));
    Theme.asCard(card);
    card.add(heading, BorderLayout.NORTH);
    card.add(content, BorderLayout.CENTER);
    return card;
  }

  private static JPanel stack(JComponent upper, JComponent lower) {
    JPanel stack = new JPanel(new BorderLayout(0, Theme.gap()));
    stack.add(upper, BorderLayout.CENTER);
    stack.add(lower, BorderLayout.SOUTH);
    return stack;
  }

  /** Buttons never take the keyboard focus from the board; each has a menu shortcut. */
  private static AbstractButton button(AbstractButton button, String text) {
    button.setText(text);
    button.setFocusable(false);
    button.putClientProperty(FlatClientProperties.STYLE, "margin: 7,4,7,4");
    return button;
  }
}
