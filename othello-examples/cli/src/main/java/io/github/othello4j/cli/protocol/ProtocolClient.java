package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.NotationException;
import io.github.othello4j.search.match.Turn;
import java.util.List;

/**
 * The controller's end of a protocol, for one process. Any method may throw an {@link
 * ExternalEngineException}.
 */
interface ProtocolClient {
  /** Does what is needed once, after the process has started. */
  void initialize(Turn first, ReplyTimeout replyTimeout);

  /** Starts a new game from an opening, and waits until the engine is ready. */
  void begin(Turn opening, ReplyTimeout replyTimeout);

  /** Brings the engine up to date and asks for its move, which is not yet checked. */
  Move choose(Turn turn, ReplyTimeout replyTimeout);

  /** Whether a game is an earlier one, with or without more moves. */
  static boolean continues(Game game, Game earlier) {
    List<Move> moves = game.moves();
    List<Move> known = earlier.moves();
    return game.start().equals(earlier.start())
        && moves.size() >= known.size()
        && moves.subList(0, known.size()).equals(known);
  }

  static Move parseMove(String answer) {
    try {
      return Move.parse(answer);
    } catch (NotationException e) {
      throw new ExternalEngineException(
          "answered " + ExternalEngineException.quote(answer) + ", which is not a move", e);
    }
  }
}
