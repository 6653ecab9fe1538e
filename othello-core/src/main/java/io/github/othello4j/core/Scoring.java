package io.github.othello4j.core;

/**
 * How a finished game is scored. The two rules differ only when it ends with empty squares, and no
 * release will add a third.
 */
public enum Scoring {
  /** The tournament rule, and the default: the winner gets the empty squares. */
  EMPTIES_TO_WINNER,
  /** Only the discs on the board count. */
  DISC_COUNT;

  /**
   * {@return the final margin of a player, in discs}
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
