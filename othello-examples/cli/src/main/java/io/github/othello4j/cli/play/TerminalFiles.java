package io.github.othello4j.cli.play;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Saving and recording from the terminal. A failure is explained, and the game goes on. */
final class TerminalFiles {
  private final Prompter prompter;
  private final Table table;

  /** Files that hold just this game, and so can be replaced unasked. */
  private final Set<Path> own = new HashSet<>();

  private boolean lostGame;

  TerminalFiles(Prompter prompter, Table table) {
    this.prompter = prompter;
    this.table = table;
    table.resumed().filter(found -> found.games() == 1).ifPresent(found -> own.add(found.file()));
  }

  void save(String name, Game game) {
    if (name.isEmpty()) {
      prompter.say("Name a file, as in: save game.ggf");
      return;
    }
    try {
      Path file = Path.of(name.startsWith("~/") ? home() + name.substring(1) : name);
      if (Files.isRegularFile(file) && !own.contains(file) && !mayReplace(file)) {
        prompter.say("Not saved.");
        return;
      }
      GameRecord original = table.resumed().map(GameFiles.Found::record).orElse(null);
      GameFiles.save(file, GameFiles.recordOf(game, table.seats(), original));
      own.add(file);
      prompter.say("Saved " + file + ".");
    } catch (IOException | IllegalArgumentException e) {
      prompter.say("Cannot save " + name + ": " + Words.cause(e));
    }
  }

  void record(Game finished) {
    try {
      if (table.log().isPresent()) {
        prompter.say(table.log().get().add(finished, table.seats()) + ".");
      }
    } catch (IOException | IllegalArgumentException e) {
      lostGame = true;
      prompter.say("Cannot record the game: " + Words.cause(e));
    }
  }

  boolean hasLostGame() {
    return lostGame;
  }

  private boolean mayReplace(Path file) throws IOException {
    String answer = prompter.ask(file + " exists. Replace it? [y/N]").orElse("");
    return Set.of("y", "yes").contains(answer.toLowerCase(Locale.ROOT));
  }

  private static String home() {
    return System.getProperty("user.home");
  }
}
