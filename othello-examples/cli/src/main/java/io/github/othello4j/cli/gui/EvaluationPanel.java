package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.review.MoveText;
import io.github.othello4j.core.Position;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The graph, and below it how deep the position was searched and its best line. */
final class EvaluationPanel extends JPanel {
  private static final int SHOWN_MOVES = 20;

  private final GameSession session;
  private final JLabel depth = Theme.caption("");
  private final JLabel decided = Theme.caption("");
  private final JTextArea line = new JTextArea(2, 0);

  EvaluationPanel(GameSession session) {
    super(new BorderLayout(0, Theme.scaled(6)));
    this.session = session;
    setOpaque(false);
    depth.setPreferredSize(new Dimension(0, Theme.scaled(16)));
    line.setEditable(false);
    line.setFocusable(false);
    line.setOpaque(false);
    line.setLineWrap(true);
    line.setWrapStyleWord(true);
    line.setBorder(BorderFactory.createEmptyBorder());
    line.getAccessibleContext().setAccessibleName("Best line");
    JPanel text = Theme.clear(new BorderLayout());
    text.add(depth, BorderLayout.NORTH);
    text.add(line, BorderLayout.CENTER);
    text.add(decided, BorderLayout.SOUTH);
    add(new EvaluationGraph(session), BorderLayout.CENTER);
    add(text, BorderLayout.SOUTH);
  }

  void refresh() {
    Position position = session.history().position();
    Optional<PositionScore> score =
        session.analysis().score(position).filter(s -> !position.isOver());
    boolean shown = session.showsBestLine();
    OptionalInt sure = session.analysis().hintConfidence();
    String hints = sure.isPresent() ? "; hints at " + sure.getAsInt() + "%" : "";
    depth.setText(score.map(known -> "Best line " + known.basis() + hints).orElse(""));
    line.setText(
        score
            .map(known -> shown ? MoveText.line(known.line(), SHOWN_MOVES) : "Shown with hints")
            .orElse(""));
    line.setForeground(shown ? Theme.TEXT : Theme.MUTED);
    decided.setText(session.analysis().decided().orElse(""));
    repaint();
  }
}
