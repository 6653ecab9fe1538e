package io.github.othello4j.search.tuning;

/**
 * Where tuning stands after a round. It is all that the next one needs.
 *
 * @param point the parameters' values, and then whatever else the method adjusts
 * @param error the root mean square in discs, or NaN if there are no labels
 */
@SuppressWarnings("ArrayRecordComponent")
record Round(double[] point, double error) {}
