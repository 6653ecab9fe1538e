package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.match.Turn;
import java.util.List;

/** Controls a GTP engine. It sends no passes, since some engines refuse even forced ones. */
final class GtpClient implements Client {
  private record Reply(boolean success, String text) {}

  private final EngineProcess process;

  /** What is on the engine's board. */
  private Game known = Game.initial();

  GtpClient(EngineProcess process) {
    this.process = process;
  }

  @Override
  public void greet(Turn first, Patience patience) {
    ask("set_game Othello", patience);
    demand("boardsize 8", patience);
    ask("komi 0", patience);
    demand("clear_board", patience);
  }

  @Override
  public void begin(Turn opening, Patience patience) {
    clear(patience);
    opening
        .remaining()
        .ifPresent(time -> ask("time_settings " + time.toSeconds() + " 0 0", patience));
    update(opening.game(), patience);
  }

  @Override
  public Move choose(Turn turn, Patience patience) {
    update(turn.game(), patience);
    String colour = colour(turn.position());
    turn.remaining()
        .ifPresent(time -> ask("time_left " + colour + " " + time.toSeconds() + " 0", patience));
    Move move = Client.parseMove(demand("genmove " + colour, patience));
    if (turn.position().isLegal(move)) {
      known = known.play(move);
    }
    return move;
  }

  private void clear(Patience patience) {
    demand("clear_board", patience);
    known = Game.initial();
  }

  private void update(Game game, Patience patience) {
    if (!game.start().equals(Position.initial())) {
      throw new EngineFault("cannot begin from a set-up board, because GTP takes only moves");
    }
    if (!Client.continues(game, known)) {
      clear(patience);
    }
    List<Move> moves = game.moves();
    for (Move move : moves.subList(known.moves().size(), moves.size())) {
      if (!move.isPass()) {
        demand("play " + colour(known.position()) + " " + move, patience);
      }
      known = known.play(move);
    }
  }

  private String demand(String request, Patience patience) {
    Reply reply = ask(request, patience);
    if (!reply.success()) {
      throw new EngineFault("refused '" + request + "': " + EngineFault.quote(reply.text()));
    }
    return reply.text();
  }

  /** Skips whatever comes before the reply, and all of the reply but its first line. */
  private Reply ask(String request, Patience patience) {
    process.send(request);
    String first = process.receive(patience);
    while (!first.startsWith("=") && !first.startsWith("?")) {
      first = process.receive(patience);
    }
    String line = first;
    while (!line.isEmpty()) {
      line = process.receive(patience);
    }
    return new Reply(first.startsWith("="), first.substring(1).strip());
  }

  private static String colour(Position position) {
    return position.sideToMove() == Side.BLACK ? "black" : "white";
  }
}
