package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.PlayerTimes;
import io.github.othello4j.search.match.Players;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Plays the engine against itself on a short clock, from a cold JVM. Nobody may lose on time. */
@Command(name = "ClockGames", showDefaultValues = true)
public final class ClockGames extends Measurement {
  @Option(names = "--games", description = "How many.")
  private int games = 200;

  @Option(names = "--clock", description = "For each side.")
  private Duration clock = Duration.ofSeconds(1);

  @Option(names = "--increment", description = "For each move.")
  private Duration increment = Duration.ZERO;

  @Option(names = "--threads", description = "Games at once; at most one for each core.")
  private int threads = 1;

  ClockGames() {}

  /**
   * Plays the games.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new ClockGames().execute(args));
  }

  @Override
  public Integer call() {
    Player player = Players.of(Engine.create(), Limits.none());
    Match match = Match.builder().games(games).clock(clock, increment).threads(threads).build();
    MatchResult result = match.play(player, player);
    PlayerTimes first = result.firstTimes();
    PlayerTimes second = result.secondTimes();
    int losses = first.lossesOnTime() + second.lossesOnTime();
    printHeader("Games", "Lost on time", "Mean time used by a side, ms", "Longest move, ms");
    printLine(
        "| %d | %d | %d | %d |",
        result.games(),
        losses,
        first.total().plus(second.total()).toMillis() / (2L * result.games()),
        Math.max(first.longest().toMillis(), second.longest().toMillis()));
    return losses == 0 ? 0 : 1;
  }
}
