package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.util.Optional;

/** A game that a match has finished, as its listener sees it. Immutable. */
public final class MatchGame {
  private final long number;
  private final Side firstSide;
  private final GameOutcome outcome;
  private final MatchResult standing;

  MatchGame(long number, Side firstSide, GameOutcome outcome, MatchResult standing) {
    this.number = number;
    this.firstSide = firstSide;
    this.outcome = outcome;
    this.standing = standing;
  }

  /**
   * {@return its place in the schedule, from 1} The schedule has two games for each pairing with
   * the first opening, then with the next. On several threads games finish out of order.
   */
  public long number() {
    return number;
  }

  /** {@return the moves, those of the opening included} */
  public Game game() {
    return outcome.game();
  }

  /**
   * {@return the name of a player}
   *
   * @param side its colour in this game
   */
  public String player(Side side) {
    return side == firstSide ? standing.firstName() : standing.secondName();
  }

  /**
   * {@return a side's margin in discs} Empty squares go to the winner, and a forfeit or a loss on
   * time counts as a wipe-out.
   *
   * @param side either side
   */
  public int margin(Side side) {
    return outcome.margin(side);
  }

  /** {@return whether the game stops early because the side to move ran out of time} */
  public boolean isLostOnTime() {
    return outcome.isLostOnTime();
  }

  /** {@return the fault by which a {@linkplain Players#guest guest} lost the game, if one did} */
  public Optional<String> forfeit() {
    return Optional.ofNullable(outcome.forfeit()).map(GameOutcome.Forfeit::reason);
  }

  /** {@return the result so far between these two players} */
  public MatchResult standing() {
    return standing;
  }
}
