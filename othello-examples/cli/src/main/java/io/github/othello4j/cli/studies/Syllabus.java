package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.studies.Lesson.Pupil;
import io.github.othello4j.cli.support.Progress;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameReader;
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
record Syllabus(List<Game> games, List<Labelled> unseen) {
  static final int REPORT_GAMES = 200;
  private static final int UNSEEN_GAMES = 1000;

  static Syllabus generate(int games, long seed) throws InterruptedException {
    return new Syllabus(
        RandomPlay.games(games, seed), Labelled.boardsOf(RandomPlay.games(UNSEEN_GAMES, ~seed)));
  }

  /** The first finished 8×8 games of a file. What it has beyond them is unseen. */
  static Syllabus read(Path file, int games) throws IOException {
    List<Game> found;
    try (GameReader reader = GameReader.open(file)) {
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
    return new Syllabus(
        found.subList(0, kept), Labelled.boardsOf(found.subList(kept, found.size())));
  }

  /** Trains a network for each lesson, several at a time. */
  List<Pupil> teach(List<Lesson> lessons, long seed, int threads, Progress progress)
      throws InterruptedException {
    AtomicLong done = new AtomicLong();
    List<Callable<Pupil>> tasks = new ArrayList<>();
    for (Lesson lesson : lessons) {
      tasks.add(
          () -> lesson.teach(games, unseen, seed, work -> progress.stepTo(done.addAndGet(work))));
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Pupil> pupils = new ArrayList<>();
      for (Future<Pupil> pupil : pool.invokeAll(tasks)) {
        pupils.add(pupil.get());
      }
      return pupils;
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }
}
