package io.github.othello4j.cli.gui;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.FlowLayout;
import java.awt.event.KeyEvent;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.KeyStroke;

/** A modal dialog around a form, which Enter accepts and Escape cancels. */
final class FormDialog {
  private final JDialog dialog;
  private final JButton accept;
  private boolean accepted;

  FormDialog(Component owner, String title, JComponent form, String verb) {
    dialog = new JDialog(JOptionPane.getFrameForComponent(owner), title, true);
    dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
    accept = new JButton(verb);
    accept.addActionListener(
        event -> {
          accepted = true;
          dialog.dispose();
        });
    JButton cancel = new JButton("Cancel");
    cancel.addActionListener(event -> dialog.dispose());
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, Theme.scaled(6), 0));
    buttons.add(cancel);
    buttons.add(accept);
    JPanel content = new JPanel(new BorderLayout(0, Theme.gap()));
    int margin = Theme.scaled(14);
    content.setBorder(BorderFactory.createEmptyBorder(margin, margin, margin, margin));
    content.add(form, BorderLayout.CENTER);
    content.add(buttons, BorderLayout.SOUTH);
    content.registerKeyboardAction(
        event -> dialog.dispose(),
        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
        JComponent.WHEN_IN_FOCUSED_WINDOW);
    dialog.setContentPane(content);
    dialog.getRootPane().setDefaultButton(accept);
    dialog.pack();
    dialog.setLocationRelativeTo(owner);
  }

  /** Says whether the form can be accepted as it stands. */
  void setReady(boolean ready) {
    accept.setEnabled(ready);
  }

  /** Accepts the form, if it is ready. */
  void accept() {
    accept.doClick();
  }

  /** {@return whether the user accepted the form, once the dialog has closed} */
  boolean ask() {
    dialog.setVisible(true);
    return accepted;
  }
}
