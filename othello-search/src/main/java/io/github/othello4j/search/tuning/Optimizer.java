package io.github.othello4j.search.tuning;

import java.util.Optional;

/** A method of tuning, in rounds between which it can be stopped and resumed. */
interface Optimizer {
  /** The state before the first round. */
  Round start() throws InterruptedException;

  /** The state after one more round than {@code done}, or nothing if the work is complete. */
  Optional<Round> next(int done, Round last) throws InterruptedException;
}
