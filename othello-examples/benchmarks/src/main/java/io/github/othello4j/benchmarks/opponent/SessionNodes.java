package io.github.othello4j.benchmarks.opponent;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.play.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * The nodes that a session saves. It plays one side of whole games against fresh searches, and each
 * of its positions is searched afresh too.
 */
@Command(name = "SessionNodes", showDefaultValues = true)
public final class SessionNodes extends Measurement {
  /** A level plays the first moves, so that the games differ. */
  private static final int OPENING_EMPTIES = 52;

  @Option(names = "--games", description = "How many.")
  private int games = 20;

  @Option(names = "--depth", description = "Of every search.")
  private int depth = 14;

  private final Engine engine = Engine.create();
  private long sessionNodes;
  private long freshNodes;

  SessionNodes() {}

  /**
   * Plays the games.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new SessionNodes().execute(args));
  }

  @Override
  public Integer call() {
    for (int game = 0; game < games; game++) {
      play(game);
    }
    printHeader("Games", "Nodes in a session", "Afresh", "Ratio");
    printLine(
        "| %d | %,d | %,d | %.2f |",
        games, sessionNodes, freshNodes, (double) sessionNodes / (double) freshNodes);
    return 0;
  }

  private void play(int game) {
    Position position = Position.initial();
    while (position.emptyCount() > OPENING_EMPTIES && !position.isOver()) {
      position = position.play(Level.of(15).choose(engine, position, game));
    }
    try (SearchSession session = engine.newSession()) {
      for (int turn = game; !position.isOver(); turn++) {
        SearchResult result = engine.search(position, Limits.depth(depth));
        if (turn % 2 == 0) {
          freshNodes += result.nodes();
          result = session.search(position, Limits.depth(depth));
          sessionNodes += result.nodes();
        }
        position = position.play(result.bestMove());
      }
    }
  }
}
