package io.github.othello4j.cli.game;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;

/**
 * A line of play and a current ply in it, which gives undo and redo. Forced passes are played at
 * once, each as an entry of its own, so the side to move has a real move unless the game is over.
 * Immutable.
 */
public final class GameHistory {
  private final Game line;
  private final Game game;

  private GameHistory(Game line, Game game) {
    this.line = line;
    this.game = game;
  }

  /**
   * {@return a history whose current ply is at the end of a game}
   *
   * @param game the moves so far
   */
  public static GameHistory of(Game game) {
    Game passed = game.passIfForced();
    return new GameHistory(passed, passed);
  }

  /** {@return the whole line, with the moves that were undone} */
  public Game line() {
    return line;
  }

  /** {@return the game up to the current ply} */
  public Game game() {
    return game;
  }

  /** {@return the position at the current ply} */
  public Position position() {
    return game.position();
  }

  /** {@return how many entries, passes included, lie before the current ply} */
  public int ply() {
    return game.moves().size();
  }

  /** {@return whether there is nothing to redo} */
  public boolean isAtEnd() {
    return ply() == line.moves().size();
  }

  /** {@return the last disc placed before the current ply} */
  public Optional<Move> lastPlacement() {
    return game.moves().stream().filter(move -> !move.isPass()).reduce((earlier, later) -> later);
  }

  /** {@return whether the side that is not to move has just had to pass} */
  public boolean followsPass() {
    return ply() > 0 && game.moves().get(ply() - 1).isPass();
  }

  /**
   * {@return the history that ends with a legal move played here}
   *
   * @param move a legal move
   */
  public GameHistory play(Move move) {
    return of(game.play(move));
  }

  /**
   * {@return this line at another ply, kept within the line and moved past a forced pass}
   *
   * @param ply how many entries lie before it
   */
  public GameHistory at(int ply) {
    Game prefix = line;
    for (int length = line.moves().size(); length > Math.max(0, ply); length--) {
      prefix = prefix.undo();
    }
    return new GameHistory(line, prefix.passIfForced());
  }

  /**
   * {@return this line where one of some sides last chose a move, if one ever did}
   *
   * @param sides the colours that people play
   */
  public Optional<GameHistory> undo(Set<Side> sides) {
    return sides.stream()
        .flatMap(side -> game.takeBack(side).stream())
        .max(Comparator.comparingInt(earlier -> earlier.moves().size()))
        .map(earlier -> new GameHistory(line, earlier));
  }

  /**
   * {@return this line where one of some sides next chooses, or at its end; nothing from there}
   *
   * @param sides the colours that people play
   */
  public Optional<GameHistory> redo(Set<Side> sides) {
    GameHistory next = this;
    while (!next.isAtEnd()) {
      next = at(next.ply() + 1);
      if (next.isAtEnd() || sides.contains(next.position().sideToMove())) {
        return Optional.of(next);
      }
    }
    return Optional.empty();
  }
}
