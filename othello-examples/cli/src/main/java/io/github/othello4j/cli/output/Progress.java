package io.github.othello4j.cli.output;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on a terminal, and otherwise a {@link ProgressLog}. Thread-safe. */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 79;

  private final PrintWriter err;
  private final @Nullable ProgressBar bar;
  private final ProgressLog log;

  private Progress(String task, long total, PrintWriter err, @Nullable ProgressBar bar) {
    this.err = err;
    this.bar = bar;
    this.log = new ProgressLog(task, total, err, System::nanoTime);
  }

  /**
   * {@return a bar at zero, to be closed when the work ends}
   *
   * @param task a word or two for the work
   * @param total how many steps it has, or -1 if that is unknown
   * @param err the command's standard error
   */
  public static Progress start(String task, long total, PrintWriter err) {
    if (!Terminals.isAttached()) {
      return new Progress(task, total, err, null);
    }
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setTaskName(task)
            .setInitialMax(total)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(250)
            .setConsumer(new DelegatingProgressBarConsumer(line -> draw(err, line), WIDTH));
    return new Progress(task, total, err, builder.build());
  }

  /** Counts one more step. */
  public void step() {
    if (bar != null) {
      bar.step();
    } else {
      log.step();
    }
  }

  /**
   * Sets the count.
   *
   * @param done how many steps are complete
   */
  public void stepTo(long done) {
    if (bar != null) {
      bar.stepTo(done);
    } else {
      log.stepTo(done);
    }
  }

  /**
   * Shows a few words beside the bar.
   *
   * @param note such as the score so far
   */
  public void note(String note) {
    if (bar != null) {
      bar.setExtraMessage(note);
    }
  }

  /** Removes the bar from the screen. */
  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      draw(err, " ".repeat(WIDTH));
    }
  }

  /** Leaves the cursor at the start of the line, so that other output overwrites the bar. */
  private static void draw(PrintWriter err, String line) {
    err.print(line + "\r");
    err.flush();
  }
}
