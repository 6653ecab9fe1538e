package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.book.BookMove;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The game and the searches of an NBoard session. A method that throws has changed nothing. */
final class NBoardGame {
  private final Consumer<String> out;
  private final ProtocolEngine engine;
  private Game game = Game.initial();
  private Map<Side, GgfClock> clocks = new EnumMap<>(Side.class);

  NBoardGame(ProtocolEngine engine, Consumer<String> out) {
    this.engine = engine;
    this.out = out;
  }

  void set(String ggf) {
    Game given = GameRecord.parse(ggf).game();
    Map<Side, GgfClock> givenClocks = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      GgfClock.read(ggf, side).ifPresent(clock -> givenClocks.put(side, clock));
    }
    game = given;
    clocks = givenClocks;
  }

  void setDepth(int plies) {
    engine.setDepth(plies);
  }

  /** Plays {@code move/eval/seconds}, after a forced pass if that was left out. */
  void play(String text) {
    Move move = Move.parse(text.split("[/\\s]", 2)[0]);
    if (move.isPass() && game.position().isOver()) {
      return;
    }
    Game before = move.isPass() ? game : game.passIfForced();
    game = before.play(move);
    clocks.computeIfPresent(before.position().sideToMove(), (side, clock) -> clock.after(text));
  }

  void go(Cancellation stop) {
    Position position = game.position();
    if (position.isOver()) {
      out.accept("=== PA");
      return;
    }
    Optional<BookMove> known = engine.book().choose(position);
    if (known.isPresent()) {
      out.accept(NBoardText.answer(known.get()));
      return;
    }
    Optional<GgfClock> clock = Optional.ofNullable(clocks.get(position.sideToMove()));

    out.accept("status Thinking");
    SearchResult result = engine.play(position, clock.map(GgfClock::limits), stop);
    out.accept(NBoardText.nodeStats(result));
    out.accept(NBoardText.answer(result));
  }

  void hint(int count, Cancellation stop) {
    Position position = game.position();
    if (position.isOver()) {
      out.accept("status The game is over");
      return;
    }
    out.accept("status Analyzing");
    engine.book().moves(position).stream()
        .filter(known -> known.score().isPresent())
        .limit(Math.max(1, count))
        .forEach(known -> out.accept(NBoardText.hint(known)));
    show(engine.analyze(position, stop, deeper -> show(deeper, count)), count);
    out.accept("status");
  }

  /** Goes backwards, so that the quick endgame values come first. NBoard plots them for Black. */
  void analyze(Cancellation stop) {
    out.accept("status Analyzing the game");
    List<Position> positions = game.positions();
    for (int made = positions.size() - 1; made >= 0; made--) {
      Position position = positions.get(made);
      double discs =
          position.isOver()
              ? position.margin(position.sideToMove())
              : engine.search(position, Optional.empty(), stop).score().discs();
      if (stop.isCancelled() || Thread.currentThread().isInterrupted()) {
        break;
      }
      out.accept(NBoardText.analysis(made, position.sideToMove() == Side.BLACK ? discs : -discs));
    }
    out.accept("status");
  }

  private void show(SearchResult result, int count) {
    result.moves().stream()
        .limit(Math.max(1, count))
        .forEach(move -> out.accept(NBoardText.hint(move, result)));
    out.accept(NBoardText.nodeStats(result));
  }
}
