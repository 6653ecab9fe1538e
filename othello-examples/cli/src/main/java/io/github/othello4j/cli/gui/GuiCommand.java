package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.game.GameOptions;
import io.github.othello4j.cli.game.GameSetup;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.SearchSession;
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
      "  othello gui --resume WTH_2024.wtb --game 98",
      "  othello gui --evaluator-path mine.jar --evaluator mine"
    })
public final class GuiCommand extends BaseCommand {
  private static final Duration MIN_MOVE_TIME = Duration.ofMillis(700);
  private static final String INSTEAD = "; 'othello play' needs none";

  @Mixin private GameOptions options = new GameOptions();

  @Option(names = "--hints", description = "Start with hints shown.")
  private boolean hints;

  GuiCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    Engine engine = Engine.create();
    try (GameOptions chosen = options;
        SearchSession forHints = engine.newSession()) {
      chosen.read(this::usageError);
      requireDisplay();
      GameSetup setup = chosen.setup();
      List<String> evaluators = chosen.evaluatorNames();
      Analysers analysers = Analysers.of(engine, forHints, chosen.book());
      ExecutorService files = worker("files");
      WindowExecutors executors =
          new WindowExecutors(
              EventQueue::invokeLater, worker("opponent"), worker("hints"), worker("graph"), files);
      CompletableFuture<Boolean> closed = new CompletableFuture<>();
      try {
        CompletableFuture.runAsync(
                () -> open(setup, evaluators, analysers, executors, () -> closed.complete(true)),
                executors.ui())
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
      GameSetup setup,
      List<String> evaluators,
      Analysers analysers,
      WindowExecutors executors,
      Runnable onClose) {
    Theme.install();
    BackgroundAnalysis analysis = new BackgroundAnalysis(analysers, executors);
    GameSession session =
        new GameSession(setup.players(), analysis, executors, setup.random(), MIN_MOVE_TIME);
    OpponentSelector opponents =
        new OpponentSelector(
            session, setup.opponent(), setup.level(), evaluators, options, executors);
    GameFileController gameFiles =
        new GameFileController(
            session,
            opponents,
            executors,
            options.input(),
            () -> options.newGame(setup.random(), session.players().you()));
    setup.log().ifPresent(gameFiles::recordIn);
    setup
        .resumed()
        .ifPresentOrElse(
            loaded -> gameFiles.resume(loaded, setup.players().you()),
            () -> session.start(setup.game()));
    session.showHints(hints);
    new GameWindow(session, gameFiles, opponents, onClose).show();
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
