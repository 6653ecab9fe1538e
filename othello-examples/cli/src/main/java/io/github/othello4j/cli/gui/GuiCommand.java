package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.GameOptions;
import io.github.othello4j.cli.play.Table;
import io.github.othello4j.cli.support.BaseCommand;
import io.github.othello4j.search.Engine;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Opens the window, and returns when it has closed and its files are written. */
@Command(
    name = "gui",
    description = "Play and analyse in a window.",
    footer = {
      "  othello gui",
      "  othello gui --side O --level 20 --hints --record played.txt",
      "  othello gui --evaluator-path mine.jar --evaluator mine"
    })
public final class GuiCommand extends BaseCommand {
  private static final Duration PACE = Duration.ofMillis(700);
  private static final String INSTEAD = "; 'othello play' needs none";

  @Mixin private GameOptions options = new GameOptions();

  @Option(names = "--hints", description = "Start with hints shown.")
  private boolean hints;

  /** For picocli. */
  public GuiCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    try (GameOptions chosen = options) {
      chosen.read(this::usageError);
      requireDisplay();
      Table table = chosen.table();
      List<String> evaluators = chosen.evaluatorNames();
      Engine adviser = Engine.create();
      ExecutorService files = worker("files");
      Workers workers =
          new Workers(
              EventQueue::invokeLater, worker("opponent"), worker("hints"), worker("graph"), files);
      CompletableFuture<Boolean> closed = new CompletableFuture<>();
      try {
        CompletableFuture.runAsync(
                () -> open(table, evaluators, adviser, workers, () -> closed.complete(true)),
                workers.ui())
            .get();
        closed.get();
      } finally {
        files.shutdown();
        files.awaitTermination(1, TimeUnit.MINUTES);
      }
    }
    return 0;
  }

  private void open(
      Table table, List<String> evaluators, Engine adviser, Workers workers, Runnable onClose) {
    Theme.install();
    Analysis analysis = new Analysis(adviser, Analysis.Effort.NORMAL, workers);
    Session session = new Session(table.seats(), analysis, workers, table.random(), PACE);
    Rivals rivals =
        new Rivals(session, table.rival(), table.level(), evaluators, options::evaluator, workers);
    Documents documents =
        new Documents(session, rivals, workers, () -> options.newGame(table.random()));
    table.log().ifPresent(documents::recordIn);
    table
        .resumed()
        .ifPresentOrElse(
            found -> documents.show(found.record(), table.seats().you()),
            () -> session.start(table.game()));
    session.showHints(hints);
    new GameWindow(session, documents, rivals, onClose).show();
  }

  private static void requireDisplay() {
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw new IllegalStateException("there is no display to open a window on" + INSTEAD);
      }
      GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
    } catch (AWTError | UnsatisfiedLinkError e) {
      throw new IllegalStateException(
          "cannot use the display (" + e.getMessage() + ")" + INSTEAD, e);
    }
  }

  private static ExecutorService worker(String name) {
    return Executors.newSingleThreadExecutor(
        task -> {
          Thread thread = new Thread(task, "window-" + name);
          thread.setDaemon(true);
          return thread;
        });
  }
}
