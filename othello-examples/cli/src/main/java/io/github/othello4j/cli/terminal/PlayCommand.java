package io.github.othello4j.cli.terminal;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.game.GameOptions;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.GameSetup;
import io.github.othello4j.cli.game.SavedPlayers;
import io.github.othello4j.cli.output.Terminals;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.book.OpeningBook;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;

/** {@code othello play}. */
@Command(
    name = "play",
    description = "Play a game in the terminal.",
    footer = {
      "  othello play",
      "  othello play --side O --level 15 --record played.txt",
      "  othello play --opponent corner-best --first random",
      "  othello play --rating 1400",
      "  othello play --level 30 --book bundled --ponder",
      "  othello play --board 6x6 --anti",
      "  othello play --resume game.ggf"
    })
public final class PlayCommand extends BaseCommand {
  private static final Limits HINT = Limits.depth(12).withTime(Duration.ofSeconds(1));

  @Mixin private GameOptions options = new GameOptions();

  PlayCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean terminal = Terminals.isAttached();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
    Prompter prompter = new Prompter(in, out(), terminal);
    try (GameOptions chosen = options;
        SearchSession hints = Engine.create().newSession()) {
      chosen.read(this::usageError);
      if (terminal && !SetupQuestions.ask(chosen, prompter)) {
        return 0;
      }
      GameSetup setup = chosen.setup();
      setup.resumed().ifPresent(loaded -> prompter.say(resuming(loaded, setup.players())));

      TerminalBoard board = new TerminalBoard(terminal && Ansi.AUTO.enabled());
      TerminalGame game =
          new TerminalGame(
              prompter,
              board,
              setup,
              chosen.book().orElse(OpeningBook.empty()),
              at -> hints.analyze(at, HINT, soFar -> {}));
      return game.run() ? 0 : 1;
    }
  }

  /** A file cannot bring back every opponent, so a change of opponent is pointed out. */
  private static String resuming(GameFiles.Loaded loaded, GamePlayers players) {
    String before = new SavedPlayers(loaded.record()).opponentName();
    String now = players.name(players.you().opponent());
    String change =
        before.isEmpty() || before.equals(now)
            ? ""
            : " Your opponent was '" + before + "', and is now '" + now + "'.";
    return "Resuming " + loaded.describe() + "." + change;
  }
}
