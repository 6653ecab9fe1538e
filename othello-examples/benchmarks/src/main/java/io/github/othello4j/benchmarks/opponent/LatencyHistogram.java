package io.github.othello4j.benchmarks.opponent;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;

/** A thread-safe histogram of durations, of fixed size. Percentiles are at most 1% too high. */
final class LatencyHistogram {
  private static final double STEP = 1.01;

  private final AtomicLongArray counts = new AtomicLongArray(bucket(Long.MAX_VALUE) + 1);

  private static int bucket(long nanos) {
    return (int) Math.ceil(Math.log((double) Math.max(1, nanos)) / Math.log(STEP));
  }

  void add(long nanos) {
    counts.incrementAndGet(bucket(nanos));
  }

  long count() {
    return IntStream.range(0, counts.length()).mapToLong(counts::get).sum();
  }

  /** The time that this share of the durations did not exceed; 1 gives the longest. */
  double millis(double share) {
    long wanted = (long) Math.ceil(share * count());
    int bucket = 0;
    for (long seen = counts.get(0); seen < wanted; seen += counts.get(bucket)) {
      bucket++;
    }
    return Math.pow(STEP, bucket) / 1e6;
  }
}
