package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.play.Level;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Plays each level against the one three below. Every rung must be won beyond doubt. */
@Command(name = "Ladder", showDefaultValues = true)
public final class Ladder extends Measurement {
  private static final int GAP = 3;

  @Option(names = "--from", description = "The lowest rung.")
  private int from = Level.MIN + GAP;

  @Option(names = "--to", description = "The highest rung.")
  private int to = Level.MAX;

  @Option(names = "--games", description = "For each rung; by default fewer as levels get slower.")
  private @Nullable Integer games;

  @Option(names = "--seed", description = "Of the players' choices.")
  private long seed;

  @Option(names = "--threads", description = "Games at once.")
  private int threads = 1;

  @Option(names = "--size", description = "The side of the board.")
  private int size = 8;

  @Option(names = "--anti", description = "Whether fewer discs win.")
  private boolean anti;

  @Option(names = "--step", description = "From one rung to the next.")
  private int step = 1;

  Ladder() {}

  /**
   * Runs the ladder.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new Ladder().execute(args));
  }

  @Override
  public Integer call() {
    Engine engine = Engine.create();
    Game start = Game.from(Position.initial(BoardShape.of(size, size).withAnti(anti)));
    boolean allWon = true;
    printHeader("Level", "Won-drawn-lost", "Score (95%)", "ms a move");
    for (int number = from; number <= to; number += Math.max(1, step)) {
      Level level = Level.of(number);
      MatchResult result =
          Match.builder()
              .games(games == null ? usualGames(number) : games)
              .openings(Openings.of(List.of(start)))
              .seed(seed * Level.MAX + number)
              .threads(threads)
              .build()
              .play(level.player(engine), Level.of(number - GAP).player(engine));
      printLine(
          "| %d | %s | %.2f |",
          number, cells(result), result.firstTimes().perMove().toNanos() / 1e6);
      allWon &= result.pointShareLow() > 0.5;
    }
    return allWon ? 0 : 1;
  }

  private static int usualGames(int level) {
    return level <= 15 ? 200 : level <= 20 ? 100 : level <= 25 ? 60 : level <= 28 ? 40 : 12;
  }

  /** The games and the score, as two cells of a table. */
  static String cells(MatchResult result) {
    return String.format(
        Locale.ROOT,
        "%d-%d-%d | %.0f%% (%.0f-%.0f)",
        result.wins(),
        result.draws(),
        result.losses(),
        100 * result.pointShare(),
        100 * result.pointShareLow(),
        100 * result.pointShareHigh());
  }
}
