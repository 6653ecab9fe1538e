package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.game.Opponent;
import java.awt.Component;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;

/** The file dialogs and the clipboard. */
final class Dialogs {
  private final Component owner;
  private final GameSession session;
  private final GameFileController gameFiles;
  private final OpponentSelector opponents;
  private File folder = new File("").getAbsoluteFile();

  Dialogs(
      Component owner,
      GameSession session,
      GameFileController gameFiles,
      OpponentSelector opponents) {
    this.owner = owner;
    this.session = session;
    this.gameFiles = gameFiles;
    this.opponents = opponents;
    gameFiles.onSeveralGames(this::pick);
  }

  void open() {
    ask("Open a game", JFileChooser.OPEN_DIALOG, "").ifPresent(gameFiles::open);
  }

  void editBoard() {
    BoardEditor.ask(owner, session.history().position()).ifPresent(gameFiles::setUp);
  }

  void save() {
    ask(
            "Save the game",
            JFileChooser.SAVE_DIALOG,
            GameFiles.suggestedName(session.history().game()))
        .filter(file -> !file.toFile().exists() || mayReplace(file))
        .ifPresent(gameFiles::save);
  }

  void record() {
    ask("Add each finished game to a file", JFileChooser.SAVE_DIALOG, "played.txt")
        .ifPresent(gameFiles::recordIn);
  }

  void weights() {
    ask("Play against a weights file", JFileChooser.OPEN_DIALOG, "")
        .ifPresent(
            file ->
                opponents.choose(new Opponent.WithEvaluator(file.toString()), opponents.level()));
  }

  void copy() {
    try {
      clipboard().setContents(new StringSelection(session.history().game().transcript()), null);
      session.showNotice(new GameSession.Notice("Copied the moves", false));
    } catch (IllegalStateException busy) {
      session.fail("Cannot copy", busy);
    }
  }

  void paste() {
    Clipboard clipboard = clipboard();
    gameFiles.paste(
        () ->
            clipboard.isDataFlavorAvailable(DataFlavor.stringFlavor)
                ? (String) clipboard.getData(DataFlavor.stringFlavor)
                : "");
  }

  private void pick(GameFiles.Loaded loaded) {
    GamePicker.ask(owner, loaded).ifPresent(number -> gameFiles.open(loaded.file(), number));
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
