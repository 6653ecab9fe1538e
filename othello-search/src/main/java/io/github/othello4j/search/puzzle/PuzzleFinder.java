package io.github.othello4j.search.puzzle;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.play.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Finds {@linkplain Puzzle puzzles} in games, on any board. A finder never gives a position twice,
 * not even turned, reflected or with the colours swapped. Not thread-safe.
 *
 * <pre>{@code
 * PuzzleFinder finder = PuzzleFinder.of(engine, 12);
 * List<Puzzle> puzzles = finder.find(game);
 * }</pre>
 */
public final class PuzzleFinder {
  /** Here a solve takes seconds, and a game needs dozens of them. */
  private static final int MOST_EMPTIES = 24;

  /** About 0.6 puzzles a game, in 75 ms. Level 14 gives fewer and takes longer; 22 takes twice. */
  private static final Level PLAYER = Level.of(19);

  private record Discs(long mover, long opponent, BoardShape shape) {}

  private final Engine engine;
  private final PuzzleProver prover;
  private final int empties;
  private final Set<Discs> given = new HashSet<>();

  private PuzzleFinder(Engine engine, int empties) {
    this.engine = Objects.requireNonNull(engine, "engine");
    this.prover = new PuzzleProver(engine);
    this.empties = Checks.inRange("empty squares", empties, 3, MOST_EMPTIES);
  }

  /**
   * {@return a finder that has given no puzzle yet}
   *
   * @param engine what solves, and plays the finder's own games
   * @param empties the most empty squares in a puzzle, 3 to 24; people manage about 12
   * @throws IllegalArgumentException if that is out of range
   */
  public static PuzzleFinder of(Engine engine, int empties) {
    return new PuzzleFinder(engine, empties);
  }

  /**
   * {@return the new puzzles among a game's positions, in order; often none} Each has fewer empty
   * squares than the last choice of the one before, so that none is the rest of another.
   *
   * @param game finished or not, or a lone position
   * @throws CancellationException if the thread is interrupted
   */
  public List<Puzzle> find(Game game) {
    List<Puzzle> puzzles = new ArrayList<>();
    long most = empties;
    for (Position position : game.positions()) {
      Puzzle puzzle = position.emptyCount() <= most ? prover.prove(position).orElse(null) : null;
      if (puzzle != null) {
        most = position.emptyCount() - puzzle.solution().stream().filter(m -> !m.isPass()).count();
        if (isNew(position)) {
          puzzles.add(puzzle);
        }
      }
    }
    return puzzles;
  }

  /**
   * {@return the new puzzles of one game that the engine plays against itself; often none} On one
   * thread the same seed gives the same game.
   *
   * @param start such as {@link Position#initial()}
   * @param seed another for each game
   * @throws CancellationException if the thread is interrupted
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public List<Puzzle> findInOwnGame(Position start, long seed) {
    Game game = Game.from(start);
    while (!game.position().isOver()) {
      game = game.play(PLAYER.choose(engine, game.position(), seed));
    }
    return find(game);
  }

  private boolean isNew(Position position) {
    for (Symmetry symmetry : position.shape().symmetries()) {
      if (given.contains(discsOf(position.transform(symmetry)))) {
        return false;
      }
    }
    return given.add(discsOf(position));
  }

  private static Discs discsOf(Position position) {
    return new Discs(position.mover(), position.opponent(), position.shape());
  }
}
