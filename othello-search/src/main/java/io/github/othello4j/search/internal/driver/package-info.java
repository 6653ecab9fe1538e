/**
 * Runs one call of the engine: the algorithm, the hand-over to the solver, and the fallback. Not
 * API.
 */
@NullMarked
package io.github.othello4j.search.internal.driver;

import org.jspecify.annotations.NullMarked;
