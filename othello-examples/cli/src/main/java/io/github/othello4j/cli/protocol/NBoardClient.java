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
final class NBoardClient implements Client {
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
  public void greet(Turn first, Patience patience) {
    process.send("nboard 2");
    depth.ifPresent(plies -> process.send("set depth " + plies));
    Turn warmUp = Turn.of(smallEndgame(), first.random());
    begin(warmUp, patience);
    choose(warmUp, patience);
  }

  @Override
  public void begin(Turn opening, Patience patience) {
    setGame(opening);
    process.send("ping " + ++pings);
    String line = "";
    while (!line.equals("pong " + pings)) {
      line = process.receive(patience);
    }
  }

  @Override
  public Move choose(Turn turn, Patience patience) {
    // Only a whole game carries a clock.
    if (turn.remaining().isPresent() || !Client.continues(turn.game(), known)) {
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
      line = process.receive(patience);
    }
    return Client.parseMove(line.substring("===".length()).strip().split("[/\\s]", 2)[0]);
  }

  private void setGame(Turn turn) {
    if (!turn.position().shape().equals(BoardShape.STANDARD)) {
      throw new EngineFault("cannot play on a " + turn.position().shape() + " board");
    }
    known = turn.game();
    String ggf = GameFormat.GGF.format(GameRecord.of(known).withPlayers("Black", "White"));
    GgfClock clock = new GgfClock(turn.remaining().orElse(AMPLE_TIME), turn.increment());
    process.send("set game " + clock.writeInto(ggf));
  }

  private static Game smallEndgame() {
    Game game = Game.initial();
    while (game.position().emptyCount() > WARM_UP_EMPTIES) {
      game = game.play(game.position().legalMoves().get(0)).passIfForced();
    }
    return game;
  }
}
