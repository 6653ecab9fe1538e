package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.match.Turn;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/** Controls an engine that speaks version 2 of the NBoard protocol. */
final class NBoardClient implements ProtocolClient {
  /** The protocol has no way to say that there is no clock. */
  private static final Duration AMPLE_TIME = Duration.ofHours(1);

  private static final int WARM_UP_EMPTIES = 8;

  private final EngineProcess process;
  private final OptionalInt depth;
  private int pings;

  /** What is on the engine's board. */
  private Game known = Game.initial();

  NBoardClient(EngineProcess process, OptionalInt depth) {
    this.process = process;
    this.depth = depth;
  }

  /** Ends with a small search, because NTest allocates its table in the first one. */
  @Override
  public void initialize(Turn first, ReplyTimeout replyTimeout) {
    process.send("nboard 2");
    depth.ifPresent(plies -> process.send("set depth " + plies));
    Turn warmUp = Turn.of(smallEndgame(), first.random());
    begin(warmUp, replyTimeout);
    choose(warmUp, replyTimeout);
  }

  @Override
  public void begin(Turn opening, ReplyTimeout replyTimeout) {
    setGame(opening);
    process.send("ping " + ++pings);
    String line = "";
    while (!line.equals("pong " + pings)) {
      line = process.receive(replyTimeout);
    }
  }

  @Override
  public Move choose(Turn turn, ReplyTimeout replyTimeout) {
    // Only a whole game carries a clock.
    if (turn.remaining().isPresent() || !ProtocolClient.continues(turn.game(), known)) {
      setGame(turn);
    }
    List<Move> moves = turn.game().moves();
    for (Move move : moves.subList(known.moves().size(), moves.size())) {
      process.send("move " + NBoardText.move(move));
    }
    known = turn.game();
    process.send("go");
    String line = "";
    while (!line.startsWith("===")) {
      line = process.receive(replyTimeout);
    }
    return ProtocolClient.parseMove(line.substring("===".length()).strip().split("[/\\s]", 2)[0]);
  }

  private void setGame(Turn turn) {
    if (!turn.position().shape().equals(BoardShape.STANDARD)) {
      throw new ExternalEngineException("cannot play on a " + turn.position().shape() + " board");
    }
    known = turn.game();
    GameRecord record =
        GameRecord.of(known)
            .withPlayers("Black", "White")
            .withClock(turn.remaining().orElse(AMPLE_TIME), turn.increment());
    process.send("set game " + GameFormat.GGF.format(record));
  }

  private static Game smallEndgame() {
    Game game = Game.initial();
    while (game.position().emptyCount() > WARM_UP_EMPTIES) {
      game = game.play(game.position().legalMoves().get(0)).passIfForced();
    }
    return game;
  }
}
