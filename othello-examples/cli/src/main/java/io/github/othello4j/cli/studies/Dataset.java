package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.input.GameInput;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.cli.studies.TrainingConfig.TrainedNetwork;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/** The games to learn from, and games that no network sees. */
record Dataset(List<Game> games, List<LabelledPosition> unseen) {
  static final int REPORT_GAMES = 200;
  private static final int UNSEEN_GAMES = 1000;

  static Dataset generate(int games, long seed) throws InterruptedException {
    return new Dataset(
        RandomGames.games(games, seed),
        LabelledPosition.boardsOf(RandomGames.games(UNSEEN_GAMES, ~seed)));
  }

  /** The first finished 8×8 games of a file. What it has beyond them is unseen. */
  static Dataset read(Path file, int games) throws IOException {
    List<Game> found;
    try (GameInput reader = new InputOptions().open(file)) {
      found =
          reader.stream()
              .map(GameRecord::game)
              .filter(game -> game.start().shape().equals(BoardShape.STANDARD))
              .filter(game -> game.position().isOver() && !game.moves().isEmpty())
              .limit((long) games + UNSEEN_GAMES)
              .toList();
    }
    if (found.isEmpty()) {
      throw new IOException(file + " has no finished game on the 8x8 board");
    }
    int kept = Math.min(found.size(), Math.max(REPORT_GAMES, found.size() - UNSEEN_GAMES));
    return new Dataset(
        found.subList(0, kept), LabelledPosition.boardsOf(found.subList(kept, found.size())));
  }

  /** Trains a network for each configuration, several at a time. */
  List<TrainedNetwork> train(
      List<TrainingConfig> configs, long seed, int threads, Progress progress)
      throws InterruptedException {
    AtomicLong done = new AtomicLong();
    List<Callable<TrainedNetwork>> tasks = new ArrayList<>();
    for (TrainingConfig config : configs) {
      tasks.add(
          () -> config.train(games, unseen, seed, work -> progress.stepTo(done.addAndGet(work))));
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<TrainedNetwork> networks = new ArrayList<>();
      for (Future<TrainedNetwork> trained : pool.invokeAll(tasks)) {
        networks.add(trained.get());
      }
      return networks;
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }
}
