package io.github.othello4j.search.selfplay;

import java.io.IOException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Runs numbered jobs on some threads, which end with the call. The first failure ends them all. */
final class Jobs {
  private Jobs() {}

  @FunctionalInterface
  interface Job {
    void run(int number) throws IOException, InterruptedException;
  }

  /** {@code done} hears of each finished job on the calling thread. */
  static void run(int count, int threads, Job job, IntConsumer done)
      throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(Math.min(count, threads));
    try {
      CompletionService<Integer> finished = new ExecutorCompletionService<>(pool);
      for (int i = 0; i < count; i++) {
        int number = i;
        var unused =
            finished.submit(
                () -> {
                  job.run(number);
                  return number;
                });
      }
      for (int i = 0; i < count; i++) {
        done.accept(finished.take().get());
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      if (e.getCause() instanceof Error cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
      var unused = pool.awaitTermination(1, TimeUnit.MINUTES);
    }
  }
}
