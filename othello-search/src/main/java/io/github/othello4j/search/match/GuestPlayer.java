package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.BeyondAndroid;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** A player whose faults lose a game and do not end the match. */
@BeyondAndroid
final class GuestPlayer implements Player {
  /** Java cannot end a thread, and each that spins takes a core from the other players. */
  private static final int MAX_HUNG = 4;

  private final Supplier<? extends Player> factory;
  private final String name;
  private final Duration timeout;

  /** The calls that ran out of time and have not returned since. */
  private final AtomicInteger hung = new AtomicInteger();

  GuestPlayer(String name, Supplier<? extends Player> factory, Duration timeout) {
    this.factory = factory;
    this.name = name;
    this.timeout = timeout;
  }

  GuestSeat newSeat() {
    if (hung.get() >= MAX_HUNG) {
      throw PlayerException.forfeit(name, "still hangs in " + MAX_HUNG + " earlier games", null);
    }
    return new GuestSeat(factory, name, timeout, hung);
  }

  @Override
  public void prepare(Turn opening) {
    seated(
        opening,
        seat ->
            seat.ask(
                opening,
                "before a game",
                (player, turn) -> {
                  player.prepare(turn);
                  return turn;
                }));
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    return choose(Turn.of(Game.from(position), random));
  }

  @Override
  public Move choose(Turn turn) {
    String place = GameRunner.place(turn.game());
    Move move = seated(turn, seat -> seat.ask(turn, place, Player::choose));
    if (!turn.position().isLegal(move)) {
      throw PlayerException.forfeit(name, "played the illegal move " + move + " " + place, null);
    }
    return move;
  }

  /** Outside a match, a seat lasts for one call. */
  private <T> T seated(Turn turn, Function<GuestSeat, T> call) {
    Optional<GameScope> scope = turn.scope();
    if (scope.isPresent()) {
      return call.apply(scope.get().seat(this));
    }
    try (GuestSeat seat = newSeat()) {
      return call.apply(seat);
    }
  }

  @Override
  public String name() {
    return name;
  }
}
