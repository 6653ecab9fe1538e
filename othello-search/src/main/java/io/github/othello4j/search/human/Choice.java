package io.github.othello4j.search.human;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;

/**
 * A person's move where there were several.
 *
 * @param game a number that this player's choices in one game share
 * @param skill the player's rating on the scale of {@link RatingScale#skill}
 */
record Choice(
    Position position, RecentMoves recent, Move move, String player, int game, double skill) {}
