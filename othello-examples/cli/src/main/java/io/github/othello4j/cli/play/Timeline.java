package io.github.othello4j.cli.play;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A line of play and a place in it, which gives undo and redo. Forced passes are played at once,
 * each as an entry of its own, so the side to move has a real move unless the game is over.
 * Immutable.
 */
public final class Timeline {
  private final Game line;
  private final Game game;

  private Timeline(Game line, Game game) {
    this.line = line;
    this.game = game;
  }

  /**
   * {@return a timeline that stands at the end of a game}
   *
   * @param game the moves so far
   */
  public static Timeline of(Game game) {
    Game passed = game.passIfForced();
    return new Timeline(passed, passed);
  }

  /** {@return the whole line, with the moves that were undone} */
  public Game line() {
    return line;
  }

  /** {@return the game up to the current place} */
  public Game game() {
    return game;
  }

  /** {@return the position at the current place} */
  public Position position() {
    return game.position();
  }

  /** {@return how many entries, passes included, lie before the current place} */
  public int place() {
    return game.moves().size();
  }

  /** {@return whether there is nothing to redo} */
  public boolean isAtEnd() {
    return place() == line.moves().size();
  }

  /** {@return the last disc placed before the current place} */
  public Optional<Move> lastPlacement() {
    return game.moves().stream().filter(move -> !move.isPass()).reduce((earlier, later) -> later);
  }

  /** {@return whether the side that is not to move has just had to pass} */
  public boolean followsPass() {
    return place() > 0 && game.moves().get(place() - 1).isPass();
  }

  /**
   * {@return the timeline that ends with a legal move played here}
   *
   * @param move a legal move
   */
  public Timeline play(Move move) {
    return of(game.play(move));
  }

  /**
   * {@return this line at another place, kept within the line and moved past a forced pass}
   *
   * @param place how many entries lie before it
   */
  public Timeline at(int place) {
    Game prefix = line;
    for (int length = line.moves().size(); length > Math.max(0, place); length--) {
      prefix = prefix.undo();
    }
    return new Timeline(line, prefix.passIfForced());
  }

  /**
   * {@return this line where one of some sides last chose a move, if one ever did}
   *
   * @param sides the colours that people play
   */
  public Optional<Timeline> undo(Set<Side> sides) {
    List<Position> positions = line.positions();
    for (int place = place() - 1; place >= 0; place--) {
      if (offersChoice(positions.get(place), sides)) {
        return Optional.of(at(place));
      }
    }
    return Optional.empty();
  }

  /**
   * {@return this line where one of some sides next chooses, or at its end; nothing from there}
   *
   * @param sides the colours that people play
   */
  public Optional<Timeline> redo(Set<Side> sides) {
    List<Position> positions = line.positions();
    for (int place = place() + 1; place < positions.size(); place++) {
      if (place == positions.size() - 1 || offersChoice(positions.get(place), sides)) {
        return Optional.of(at(place));
      }
    }
    return Optional.empty();
  }

  private static boolean offersChoice(Position position, Set<Side> sides) {
    return sides.contains(position.sideToMove()) && !position.mustPass();
  }
}
