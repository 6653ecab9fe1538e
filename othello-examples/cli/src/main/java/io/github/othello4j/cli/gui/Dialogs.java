package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.Rival;
import java.awt.Component;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;

/** The window's way to files and to the clipboard. */
final class Dialogs {
  private final Component owner;
  private final Session session;
  private final Documents documents;
  private final Rivals rivals;
  private File folder = new File("").getAbsoluteFile();

  Dialogs(Component owner, Session session, Documents documents, Rivals rivals) {
    this.owner = owner;
    this.session = session;
    this.documents = documents;
    this.rivals = rivals;
  }

  void open() {
    ask("Open a game", JFileChooser.OPEN_DIALOG, "").ifPresent(documents::open);
  }

  void save() {
    ask("Save the game", JFileChooser.SAVE_DIALOG, "game.ggf")
        .filter(file -> !file.toFile().exists() || mayReplace(file))
        .ifPresent(documents::save);
  }

  void record() {
    ask("Add each finished game to a file", JFileChooser.SAVE_DIALOG, "played.txt")
        .ifPresent(documents::recordIn);
  }

  void weights() {
    ask("Play against a weights file", JFileChooser.OPEN_DIALOG, "")
        .ifPresent(file -> rivals.choose(new Rival.Evaluating(file.toString()), rivals.level()));
  }

  void copy() {
    try {
      clipboard().setContents(new StringSelection(session.timeline().game().transcript()), null);
      session.tell(new Session.Notice("Copied the moves", false));
    } catch (IllegalStateException busy) {
      session.fail("Cannot copy", busy);
    }
  }

  void paste() {
    Clipboard clipboard = clipboard();
    documents.paste(
        () ->
            clipboard.isDataFlavorAvailable(DataFlavor.stringFlavor)
                ? (String) clipboard.getData(DataFlavor.stringFlavor)
                : "");
  }

  private Clipboard clipboard() {
    return owner.getToolkit().getSystemClipboard();
  }

  private boolean mayReplace(Path file) {
    String question = file.getFileName() + " exists. Replace it?";
    return JOptionPane.showConfirmDialog(owner, question, "Save", JOptionPane.YES_NO_OPTION)
        == JOptionPane.YES_OPTION;
  }

  private Optional<Path> ask(String title, int type, String suggestion) {
    JFileChooser chooser = new JFileChooser(folder);
    chooser.setDialogTitle(title);
    chooser.setDialogType(type);
    if (!suggestion.isEmpty()) {
      chooser.setSelectedFile(new File(folder, suggestion));
    }
    if (chooser.showDialog(owner, null) != JFileChooser.APPROVE_OPTION) {
      return Optional.empty();
    }
    folder = chooser.getCurrentDirectory();
    return Optional.of(chooser.getSelectedFile().toPath());
  }
}
