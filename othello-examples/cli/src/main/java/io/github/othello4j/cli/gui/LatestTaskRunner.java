package io.github.othello4j.cli.gui;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one background task at a time; starting another cancels it. Call it only on the UI thread.
 * Callbacks run there too, and never for a cancelled task.
 */
final class LatestTaskRunner {
  /** Work that should end soon after an interrupt. It may report results on the way. */
  interface Task<T> {
    T run(Consumer<T> interim) throws Exception;
  }

  private final Executor worker;
  private final Executor ui;
  private @Nullable Job<?> current;

  LatestTaskRunner(Executor worker, Executor ui) {
    this.worker = worker;
    this.ui = ui;
  }

  /** Replaces the current job. The runner is busy until its last result or failure arrives. */
  <T> void start(Task<T> task, Consumer<T> onResult, Consumer<Throwable> onFailure) {
    cancel();
    Job<T> job = new Job<>(task, onResult, onFailure);
    current = job;
    worker.execute(job);
  }

  boolean isBusy() {
    return current != null;
  }

  /** Interrupts the job, but still takes its result. */
  void interrupt() {
    if (current != null) {
      current.interrupt();
    }
  }

  /** Interrupts the job and drops its results. */
  void cancel() {
    if (current != null) {
      current.dropped = true;
      current.interrupt();
      current = null;
    }
  }

  private final class Job<T> implements Runnable {
    private final Task<T> task;
    private final Consumer<T> onResult;
    private final Consumer<Throwable> onFailure;
    private volatile boolean dropped;
    private boolean interrupted;
    private @Nullable Thread thread;

    Job(Task<T> task, Consumer<T> onResult, Consumer<Throwable> onFailure) {
      this.task = task;
      this.onResult = onResult;
      this.onFailure = onFailure;
    }

    @Override
    public void run() {
      if (dropped) {
        return;
      }
      enter();
      try {
        T result = task.run(interim -> deliver(() -> onResult.accept(interim)));
        finish(() -> onResult.accept(result));
      } catch (Exception | Error failure) {
        // Even a plug-in's Error must not leave the window waiting for ever.
        finish(() -> onFailure.accept(failure));
      } finally {
        leave();
      }
    }

    private void finish(Runnable action) {
      deliver(
          () -> {
            current = null;
            action.run();
          });
    }

    private void deliver(Runnable action) {
      ui.execute(
          () -> {
            if (!dropped) {
              action.run();
            }
          });
    }

    private synchronized void enter() {
      thread = Thread.currentThread();
      if (interrupted) {
        thread.interrupt();
      }
    }

    /** Clears the interrupt, which must not reach the thread's next job. */
    private synchronized void leave() {
      thread = null;
      Thread.interrupted();
    }

    private synchronized void interrupt() {
      interrupted = true;
      if (thread != null) {
        thread.interrupt();
      }
    }
  }
}
