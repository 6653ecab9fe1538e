package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.BookMove;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The board and the clocks of a GTP session. Forced passes may be played or left out. A method that
 * throws {@link IllegalArgumentException}, with the protocol's error text, has changed nothing.
 */
final class GtpGame {
  private final ProtocolEngine engine;
  private final Map<Side, GtpClock> clocks = new EnumMap<>(Side.class);

  /** The game before each command that {@code undo} can take back. */
  private final Deque<Game> earlier = new ArrayDeque<>();

  /** The start that the command line gives, which a request for its own size keeps. */
  private final Position configured;

  private Game game;
  private BigDecimal komi = BigDecimal.ZERO;
  private @Nullable GtpClock fullClock;
  private boolean unlimited;

  GtpGame(ProtocolEngine engine, Position start) {
    this.engine = engine;
    this.configured = start;
    this.game = Game.from(start);
  }

  Position position() {
    return game.position();
  }

  void setSize(int size) {
    if (size < 3 || size > 8 || !engine.plays(BoardShape.of(size, size))) {
      throw new IllegalArgumentException("unacceptable size");
    }
    BoardShape own = configured.shape();
    begin(
        size == Math.max(own.columns(), own.rows())
            ? configured
            : Position.initial(BoardShape.of(size, size).withAnti(own.isAnti())));
  }

  void clear() {
    begin(game.start());
  }

  private void begin(Position start) {
    moveTo(Game.from(start));
    earlier.clear();
    resetClocks();
  }

  void setKomi(BigDecimal komi) {
    this.komi = komi;
  }

  /** A period with no stones to play in it means no clock, and so does no time at all. */
  void setTime(Duration main, Duration period, int stones) {
    unlimited = period.isZero() ? main.isZero() : stones == 0;
    fullClock = unlimited ? null : GtpClock.of(main, period, period.isZero() ? 0 : stones);
    resetClocks();
  }

  /** Controllers report a time of zero in a game without a clock. */
  void setTimeLeft(Side side, Duration time, int stones) {
    if (unlimited && time.isZero()) {
      return;
    }
    GtpClock clock = clocks.getOrDefault(side, GtpClock.of(time, Duration.ZERO, 0));
    clocks.put(side, clock.withReported(time, stones));
  }

  void play(Side side, Move move) {
    try {
      // Controllers made for Go end a game with passes.
      Game next = move.isPass() && position().isOver() ? game : turnOf(side).play(move);
      earlier.push(game);
      moveTo(next);
    } catch (IllegalMoveException e) {
      throw new IllegalArgumentException("illegal move: " + e.reason(), e);
    }
  }

  Move suggest(Side side, Cancellation stop) {
    Move move = choose(side, stop);
    engine.stopPondering();
    return move;
  }

  private Move choose(Side side, Cancellation stop) {
    Position position = turnOf(side).position();
    if (position.legalSquares() == 0) {
      return Move.PASS;
    }
    Optional<BookMove> known = engine.book().choose(position);
    if (known.isPresent()) {
      return known.get().move();
    }
    Optional<Limits> clock = Optional.ofNullable(clocks.get(side)).map(GtpClock::limits);
    return engine.move(position, clock, stop);
  }

  Move generate(Side side, Cancellation stop) {
    long start = System.nanoTime();
    Move move = choose(side, stop);
    play(side, move);
    Duration used = Duration.ofNanos(System.nanoTime() - start);
    clocks.computeIfPresent(side, (same, clock) -> clock.afterMove(used));
    return move;
  }

  void undo() {
    if (earlier.isEmpty()) {
      throw new IllegalArgumentException("cannot undo");
    }
    moveTo(earlier.pop());
  }

  String finalScore() {
    if (!position().isOver()) {
      throw new IllegalArgumentException("cannot score");
    }
    BigDecimal margin = BigDecimal.valueOf(position().margin(Side.BLACK)).subtract(komi);
    String size = margin.abs().stripTrailingZeros().toPlainString();
    return margin.signum() == 0 ? "0" : (margin.signum() > 0 ? "B+" : "W+") + size;
  }

  private void moveTo(Game next) {
    game = next;
    engine.reached(position());
  }

  private Game turnOf(Side side) {
    if (position().sideToMove() == side || position().isOver()) {
      return game;
    }
    if (!position().mustPass()) {
      throw new IllegalArgumentException("illegal move: " + side.opponent() + " is to move");
    }
    return game.play(Move.PASS);
  }

  private void resetClocks() {
    clocks.clear();
    if (fullClock != null) {
      clocks.put(Side.BLACK, fullClock);
      clocks.put(Side.WHITE, fullClock);
    }
  }
}
