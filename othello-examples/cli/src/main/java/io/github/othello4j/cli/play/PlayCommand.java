package io.github.othello4j.cli.play;

import io.github.othello4j.cli.support.BaseCommand;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;

@Command(
    name = "play",
    description = "Play a game in the terminal.",
    footer = {
      "  othello play",
      "  othello play --side O --level 15 --record played.txt",
      "  othello play --opponent corner-best --first random",
      "  othello play --resume game.ggf"
    })
final class PlayCommand extends BaseCommand {
  private static final Limits HINT = Limits.depth(12).withTime(Duration.ofSeconds(1));

  @Mixin private GameOptions options = new GameOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean terminal = Terminals.isAttached();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
    Prompter prompter = new Prompter(in, out(), terminal);
    try (GameOptions chosen = options) {
      chosen.read(this::usageError);
      if (terminal && !chosen.askWhatIsMissing(prompter)) {
        return 0;
      }
      Table table = chosen.table();
      table.resumed().ifPresent(found -> prompter.say(resuming(found, table.seats())));
      Engine adviser = Engine.create();
      TerminalBoard board = new TerminalBoard(terminal && Ansi.AUTO.enabled());
      TerminalGame game = new TerminalGame(prompter, board, table, at -> adviser.analyze(at, HINT));
      return game.run() ? 0 : 1;
    }
  }

  /** A file cannot bring back every opponent, so a change of opponent is pointed out. */
  private static String resuming(GameFiles.Found found, Seats seats) {
    String before = new SavedSeats(found.record()).opponentName();
    String now = seats.name(seats.you().opponent());
    String change =
        before.isEmpty() || before.equals(now)
            ? ""
            : " Your opponent was '" + before + "', and is now '" + now + "'.";
    return "Resuming " + found.describe() + "." + change;
  }
}
