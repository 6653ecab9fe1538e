package io.github.othello4j.cli.protocol;

import io.github.othello4j.cli.options.BoardOptions;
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
import org.jspecify.annotations.Nullable;

/**
 * The game and the searches of an NBoard session. A method that throws has changed nothing, except
 * that a failed {@link #set} leaves no game.
 */
final class NBoardGame {
  private final Consumer<String> out;
  private final ProtocolEngine engine;
  private final BoardOptions board;
  private @Nullable Game current;
  private Map<Side, NBoardClock> clocks = new EnumMap<>(Side.class);

  NBoardGame(ProtocolEngine engine, BoardOptions board, Consumer<String> out) {
    this.board = board;
    this.current = Game.from(board.start());
    this.engine = engine;
    this.out = out;
  }

  void set(String ggf) {
    forget();
    GameRecord given = GameRecord.parse(ggf);
    Map<Side, NBoardClock> givenClocks = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      given
          .timeLeft(side)
          .ifPresent(left -> givenClocks.put(side, new NBoardClock(left, given.increment(side))));
    }
    current = board.applyTo(given).game();
    clocks = givenClocks;
  }

  /** The controller has left the old game, so any answer for that would be wrong. */
  void forget() {
    current = null;
    engine.stopPondering();
  }

  private Game game() {
    if (current == null) {
      throw new IllegalStateException("there is no game, since the last set game failed");
    }
    return current;
  }

  void setDepth(int plies) {
    engine.setDepth(plies);
  }

  /** Plays {@code move/eval/seconds}, after a forced pass if that was left out. */
  void play(String text) {
    current = game().playRecorded(Move.parse(text.split("[/\\s]", 2)[0]));
    engine.reached(current.position());
    Side mover = current.position().sideToMove().opponent();
    clocks.computeIfPresent(mover, (side, clock) -> clock.after(text));
  }

  void go(Cancellation stop) {
    Position position = game().position();
    if (position.isOver()) {
      out.accept("=== PA");
      return;
    }
    Optional<BookMove> known = engine.book().choose(position);
    if (known.isPresent()) {
      out.accept(NBoardText.answer(known.get()));
      return;
    }
    Optional<NBoardClock> clock = Optional.ofNullable(clocks.get(position.sideToMove()));

    out.accept("status Thinking");
    SearchResult result = engine.play(position, clock.map(NBoardClock::limits), stop);
    out.accept(NBoardText.nodeStats(result));
    out.accept(NBoardText.answer(result));
  }

  /** NBoard shows the last line that it got for a move, so a book move gets no search line. */
  void hint(int count, Cancellation stop) {
    Position position = game().position();
    if (position.isOver()) {
      out.accept("status The game is over");
      return;
    }
    out.accept("status Analyzing");
    int wanted = Math.max(1, Math.min(count, position.legalMoves().size()));
    List<BookMove> known =
        engine.book().moves(position).stream()
            .filter(move -> move.score().isPresent())
            .limit(wanted)
            .toList();
    known.forEach(move -> out.accept(NBoardText.hint(move)));
    if (known.size() < wanted) {
      Consumer<SearchResult> show = result -> show(result, wanted, known);
      show.accept(engine.analyze(position, stop, show));
    }
    out.accept("status");
  }

  /** Goes backwards, so that the quick endgame values come first. NBoard plots them for Black. */
  void analyze(Cancellation stop) {
    List<Position> positions = game().positions();
    out.accept("status Analyzing the game");
    for (int made = positions.size() - 1; made >= 0; made--) {
      Position position = positions.get(made);
      double discs =
          position.isOver()
              ? position.margin(position.sideToMove())
              : searchForScore(position, stop).score().discs();
      if (stop.isCancelled() || Thread.currentThread().isInterrupted()) {
        break;
      }
      out.accept(NBoardText.analysis(made, position.sideToMove() == Side.BLACK ? discs : -discs));
    }
    out.accept("status");
  }

  /** A search on time would only glance at a forced move. */
  private SearchResult searchForScore(Position position, Cancellation stop) {
    return position.legalMoves().size() == 1
        ? engine.analyze(position, stop, soFar -> {})
        : engine.search(position, Optional.empty(), stop);
  }

  private void show(SearchResult result, int count, List<BookMove> shown) {
    result.moves().stream()
        .limit(count)
        .filter(move -> shown.stream().noneMatch(known -> known.move().equals(move.move())))
        .forEach(move -> out.accept(NBoardText.hint(move, result)));
    out.accept(NBoardText.nodeStats(result));
  }
}
