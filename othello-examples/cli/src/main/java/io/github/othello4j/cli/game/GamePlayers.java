package io.github.othello4j.cli.game;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.match.Player;
import java.util.Optional;
import java.util.Set;

/**
 * Who plays which colour.
 *
 * @param you the colour of the person at the keyboard
 * @param opponent who plays the other colour; nothing when a second person does
 */
public record GamePlayers(Side you, Optional<Player> opponent) {
  /** What a saved game calls a person. */
  static final String HUMAN = "Human";

  /** {@return the colours that people play} */
  public Set<Side> humans() {
    return opponent.isPresent() ? Set.of(you) : Set.of(Side.BLACK, Side.WHITE);
  }

  /**
   * {@return whether a colour is played by the only person in the game}
   *
   * @param side either colour
   */
  public boolean isYou(Side side) {
    return side == you && opponent.isPresent();
  }

  /**
   * {@return the name of a colour's player}
   *
   * @param side either colour
   */
  public String name(Side side) {
    return side == you ? HUMAN : opponent.map(Player::name).orElse(HUMAN);
  }
}
