package io.github.othello4j.cli.terminal;

import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.game.GameSetup;
import io.github.othello4j.cli.output.ErrorMessages;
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
  private final GameSetup setup;

  /** Files that hold just this game, and so can be replaced unasked. */
  private final Set<Path> own = new HashSet<>();

  private boolean recordingFailed;

  TerminalFiles(Prompter prompter, GameSetup setup) {
    this.prompter = prompter;
    this.setup = setup;
    setup
        .resumed()
        .filter(loaded -> loaded.games().size() == 1)
        .ifPresent(loaded -> own.add(loaded.file()));
  }

  void save(String name, Game game) {
    if (name.isEmpty()) {
      prompter.say("Name a file, as in: save " + GameFiles.suggestedName(game));
      return;
    }
    try {
      Path file = Path.of(name.startsWith("~/") ? home() + name.substring(1) : name);
      if (Files.isRegularFile(file) && !own.contains(file) && !mayReplace(file)) {
        prompter.say("Not saved.");
        return;
      }
      GameRecord original = setup.resumed().map(GameFiles.Loaded::record).orElse(null);
      GameFiles.save(file, GameFiles.recordOf(game, setup.players(), original));
      own.add(file);
      prompter.say("Saved " + file + ".");
    } catch (IOException | IllegalArgumentException e) {
      prompter.say("Cannot save " + name + ": " + ErrorMessages.describe(e));
    }
  }

  void record(Game finished) {
    try {
      if (setup.log().isPresent()) {
        prompter.say(setup.log().get().add(finished, setup.players()) + ".");
      }
    } catch (IOException | IllegalArgumentException e) {
      recordingFailed = true;
      prompter.say("Cannot record the game: " + ErrorMessages.describe(e));
    }
  }

  boolean recordingFailed() {
    return recordingFailed;
  }

  private boolean mayReplace(Path file) throws IOException {
    String answer = prompter.ask(file + " exists. Replace it? [y/N]").orElse("");
    return Set.of("y", "yes").contains(answer.toLowerCase(Locale.ROOT));
  }

  private static String home() {
    return System.getProperty("user.home");
  }
}
