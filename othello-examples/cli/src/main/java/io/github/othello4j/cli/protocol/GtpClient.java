package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.match.Turn;
import java.util.List;

/** Controls a GTP engine. It sends no passes, since some engines refuse even forced ones. */
final class GtpClient implements ProtocolClient {
  private record Reply(boolean success, String text) {}

  private final EngineProcess process;

  /** What is on the engine's board. */
  private Game known = Game.initial();

  GtpClient(EngineProcess process) {
    this.process = process;
  }

  @Override
  public void initialize(Turn first, ReplyTimeout replyTimeout) {
    send("set_game Othello", replyTimeout);
    setSize(first.game(), replyTimeout);
    send("komi 0", replyTimeout);
    sendOrFail("clear_board", replyTimeout);
  }

  @Override
  public void begin(Turn opening, ReplyTimeout replyTimeout) {
    clear(replyTimeout);
    opening
        .remaining()
        .ifPresent(time -> send("time_settings " + time.toSeconds() + " 0 0", replyTimeout));
    update(opening.game(), replyTimeout);
  }

  @Override
  public Move choose(Turn turn, ReplyTimeout replyTimeout) {
    update(turn.game(), replyTimeout);
    String colour = colour(turn.position());
    turn.remaining()
        .ifPresent(
            time -> send("time_left " + colour + " " + time.toSeconds() + " 0", replyTimeout));
    Move move = ProtocolClient.parseMove(sendOrFail("genmove " + colour, replyTimeout));
    if (turn.position().isLegal(move)) {
      known = known.play(move);
    }
    return move;
  }

  /** GTP can name only a square board, and the ordinary goal. */
  private void setSize(Game game, ReplyTimeout replyTimeout) {
    BoardShape shape = game.start().shape();
    int size = shape.columns();
    if (size < 4 || size % 2 != 0 || !shape.equals(BoardShape.of(size, size))) {
      throw new ExternalEngineException("cannot play on " + shape + ", which GTP cannot describe");
    }
    sendOrFail("boardsize " + size, replyTimeout);
    known = Game.from(Position.initial(shape));
  }

  private void clear(ReplyTimeout replyTimeout) {
    sendOrFail("clear_board", replyTimeout);
    known = Game.from(known.start());
  }

  private void update(Game game, ReplyTimeout replyTimeout) {
    if (!game.start().shape().equals(known.start().shape())) {
      setSize(game, replyTimeout);
      clear(replyTimeout);
    }
    if (!game.start().equals(known.start())) {
      throw new ExternalEngineException(
          "cannot begin from a set-up board, because GTP takes only moves");
    }
    if (!ProtocolClient.continues(game, known)) {
      clear(replyTimeout);
    }
    List<Move> moves = game.moves();
    for (Move move : moves.subList(known.moves().size(), moves.size())) {
      if (!move.isPass()) {
        sendOrFail("play " + colour(known.position()) + " " + move, replyTimeout);
      }
      known = known.play(move);
    }
  }

  private String sendOrFail(String request, ReplyTimeout replyTimeout) {
    Reply reply = send(request, replyTimeout);
    if (!reply.success()) {
      throw new ExternalEngineException(
          "refused '" + request + "': " + ExternalEngineException.quote(reply.text()));
    }
    return reply.text();
  }

  /** Skips whatever comes before the reply, and all of the reply but its first line. */
  private Reply send(String request, ReplyTimeout replyTimeout) {
    process.send(request);
    String first = process.receive(replyTimeout);
    while (!first.startsWith("=") && !first.startsWith("?")) {
      first = process.receive(replyTimeout);
    }
    String line = first;
    while (!line.isEmpty()) {
      line = process.receive(replyTimeout);
    }
    return new Reply(first.startsWith("="), first.substring(1).strip());
  }

  private static String colour(Position position) {
    return position.sideToMove() == Side.BLACK ? "black" : "white";
  }
}
