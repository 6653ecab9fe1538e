package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.Position;

/**
 * A position whose mover can place a disc.
 *
 * @param result its game's final margin: exact from {@link ReferenceGames#SOLVED_EMPTIES} on
 * @param discs the margin to expect
 */
record LabelledPosition(Position position, double result, double discs) {}
