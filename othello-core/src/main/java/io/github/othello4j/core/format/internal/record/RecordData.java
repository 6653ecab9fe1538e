package io.github.othello4j.core.format.internal.record;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.util.Objects;

/** A game and what a file says about it. A finished board completes the outcome. */
public record RecordData(
    Game game,
    Labels labels,
    Outcome outcome,
    Solution solution,
    Clock blackClock,
    Clock whiteClock,
    Ratings ratings) {
  public RecordData {
    outcome = outcome.completedBy(game.position());
  }

  public static RecordData of(Game game) {
    return of(game, Labels.NONE, Outcome.UNKNOWN);
  }

  public static RecordData of(Game game, Labels labels, Outcome outcome) {
    return new RecordData(
        game, labels, outcome, Solution.NONE, Clock.NONE, Clock.NONE, Ratings.NONE);
  }

  public Clock clock(Side side) {
    return Objects.requireNonNull(side, "side") == Side.BLACK ? blackClock : whiteClock;
  }

  public RecordData with(Labels other) {
    return new RecordData(game, other, outcome, solution, blackClock, whiteClock, ratings);
  }

  /** An unknown outcome changes nothing. */
  public RecordData with(Outcome stated) {
    return stated.isKnown()
        ? new RecordData(game, labels, stated, solution, blackClock, whiteClock, ratings)
        : this;
  }

  public RecordData with(Solution other) {
    return new RecordData(game, labels, outcome, other, blackClock, whiteClock, ratings);
  }

  public RecordData with(Clock black, Clock white) {
    return new RecordData(game, labels, outcome, solution, black, white, ratings);
  }

  public RecordData with(Ratings other) {
    return new RecordData(game, labels, outcome, solution, blackClock, whiteClock, other);
  }
}
