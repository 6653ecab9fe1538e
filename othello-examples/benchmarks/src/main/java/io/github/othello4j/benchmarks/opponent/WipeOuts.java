package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How often a shallow search loses all its discs to a player who takes the most at each move. */
@Command(name = "WipeOuts", showDefaultValues = true)
public final class WipeOuts extends Measurement {
  private static final int RANDOM_ONE_IN = 12;

  @Option(names = "--games", description = "At each depth.")
  private int games = 1000;

  private final Engine engine = Engine.create();

  WipeOuts() {}

  /**
   * Plays the games.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new WipeOuts().execute(args));
  }

  @Override
  public Integer call() {
    printHeader("Depth", "Games", "Wiped out");
    for (int depth = 1; depth <= 3; depth++) {
      Random random = new Random(depth);
      int wipedOut = 0;
      for (int game = 0; game < games; game++) {
        Side side = game % 2 == 0 ? Side.BLACK : Side.WHITE;
        wipedOut += play(side, Limits.depth(depth), random).count(side) == 0 ? 1 : 0;
      }
      printLine("| %d | %d | %d |", depth, games, wipedOut);
    }
    return 0;
  }

  private Position play(Side side, Limits limits, Random random) {
    Position position = Position.initial();
    while (!position.isOver()) {
      position =
          position.play(
              position.sideToMove() == side
                  ? engine.search(position, limits).bestMove()
                  : grab(position, random));
    }
    return position;
  }

  private static Move grab(Position position, Random random) {
    List<Move> moves = new ArrayList<>(position.legalMoves());
    Collections.shuffle(moves, random);
    return random.nextInt(RANDOM_ONE_IN) == 0
        ? moves.get(0)
        : Collections.max(
            moves, Comparator.comparingInt(move -> Long.bitCount(position.flips(move))));
  }
}
