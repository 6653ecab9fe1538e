package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.Position;

/**
 * A position whose mover can place a disc.
 *
 * @param discs its final margin: exact from {@link ReferenceGames#SOLVED_EMPTIES} on
 */
record LabelledPosition(Position position, double discs) {}
