package io.github.othello4j.cli.training;

import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.search.tuning.Tuner;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** A progress bar for each stage of tuning in turn. */
final class StagedProgress implements Tuner.Listener, AutoCloseable {
  private final PrintWriter err;
  private String current = "";
  private @Nullable Progress bar;

  StagedProgress(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void progress(String stage, long done, long total) {
    if (bar == null || !stage.equals(current)) {
      close();
      current = stage;
      err.println(stage + "...");
      bar = Progress.start(stage, total, err);
    }
    bar.stepTo(done);
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
