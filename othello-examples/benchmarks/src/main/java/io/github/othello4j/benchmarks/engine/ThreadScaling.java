package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;
import java.util.List;

/** The same searches on one thread and on two, in turns, so that a machine's drift affects both. */
record ThreadScaling(TimedRun one, TimedRun two) {
  /** Until the JIT has finished, it takes the second core. */
  private static final Duration WARM_UP = Duration.ofSeconds(3);

  static ThreadScaling measure(List<Position> positions, Limits limits) {
    Engine single = Engine.create();
    Engine pair = Engine.builder().threads(2).build();
    for (long end = System.nanoTime() + WARM_UP.toNanos(); System.nanoTime() - end < 0; ) {
      var unused = pair.search(positions.get(0), limits.withTime(WARM_UP));
    }
    TimedRun one = new TimedRun(0, 0);
    TimedRun two = one;
    for (Position position : positions) {
      one = plus(one, single.search(position, limits));
      two = plus(two, pair.search(position, limits));
    }
    return new ThreadScaling(one, two);
  }

  private static TimedRun plus(TimedRun run, SearchResult result) {
    return new TimedRun(
        run.seconds() + result.time().toNanos() / 1e9, run.nodes() + result.nodes());
  }
}
