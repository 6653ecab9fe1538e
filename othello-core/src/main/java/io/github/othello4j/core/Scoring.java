package io.github.othello4j.core;

/**
 * How a finished game is scored. The two rules differ only when it ends with empty squares, and no
 * release will add a third.
 */
public enum Scoring {
  /** The tournament rule, and the default: the side with more discs gets the empty squares. */
  EMPTIES_TO_WINNER,
  /** Only the discs on the board count. */
  DISC_COUNT;

  /**
   * {@return a player's final lead in discs} {@link BoardShape#margin} also knows anti-Othello.
   *
   * @param own how many discs the player has
   * @param other how many the other player has
   * @param empties how many squares are empty
   */
  public int margin(int own, int other, int empties) {
    int lead = own - other;
    return this == DISC_COUNT ? lead : lead + Integer.signum(lead) * empties;
  }
}
