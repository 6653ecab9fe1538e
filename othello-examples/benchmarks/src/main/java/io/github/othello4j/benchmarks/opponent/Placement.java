package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.cli.player.OpenPlayer;
import io.github.othello4j.cli.player.PlayerSpec;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.play.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Places any player on the ladder, by halving the range of levels that it could match. */
@Command(name = "Placement", showDefaultValues = true)
public final class Placement extends Measurement {
  @Parameters(paramLabel = "PLAYER", description = "As for 'othello match'.")
  private String spec = "";

  @Option(names = "--from", description = "The lowest level to try.")
  private int from = Level.MIN;

  @Option(names = "--to", description = "The highest level to try.")
  private int to = Level.MAX;

  @Option(names = "--games", description = "Against each level that is tried.")
  private int games = 100;

  @Option(names = "--threads", description = "Games at once.")
  private int threads = 1;

  Placement() {}

  /**
   * Places a player.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new Placement().execute(args));
  }

  @Override
  public Integer call() {
    Engine engine = Engine.create();
    Match match = Match.builder().games(games).threads(threads).build();
    int low = from;
    int high = to;
    printHeader("Against level", "Won-drawn-lost", "Score (95%)");
    try (OpenPlayer open = PlayerSpec.parse(spec).open()) {
      while (low <= high) {
        int number = (low + high) / 2;
        MatchResult result = match.play(open.player(), Level.of(number).player(engine));
        printLine("| %d | %s |", number, Ladder.cells(result));
        if (result.pointShare() > 0.5) {
          low = number + 1;
        } else {
          high = number - 1;
        }
      }
    }
    printLine("%n%s is %s", spec, place(high, low));
    return 0;
  }

  private String place(int beaten, int unbeaten) {
    if (beaten < from) {
      return "not above level " + from;
    }
    return unbeaten > to ? "above level " + to : "between levels " + beaten + " and " + unbeaten;
  }
}
