package io.github.othello4j.eval.network;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.internal.pattern.training.FloatNetwork;
import io.github.othello4j.eval.internal.pattern.training.PhaseErrors;
import io.github.othello4j.eval.internal.pattern.training.SampleFiles;
import io.github.othello4j.eval.internal.pattern.training.SgdOptimizer;
import io.github.othello4j.eval.internal.pattern.training.Workers;
import io.github.othello4j.eval.internal.samples.SampleBuffer;
import io.github.othello4j.eval.samples.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;

/** One run of a {@link PatternTrainer}. An interruption ends it by a CancellationException. */
final class TrainingRun {
  /** Positions shuffled together: 24 MB, or 20,000 games. */
  private static final int WINDOW = 1 << 20;

  private static final int VALIDATION_POSITIONS = 100_000;

  private static final int REPORTS = 20;

  /** Larger batches suit threads, but a short run needs many steps, so it gets smaller ones. */
  private static final int MIN_STEPS = 100_000;

  private static final int MAX_BATCH = 512;

  /** With fewer positions of a batch for each, a second thread gained nothing. */
  private static final int BATCH_PER_THREAD = 32;

  /** A validation costs about as much as learning from this many positions. */
  private static final int MIN_BETWEEN_REPORTS = 100_000;

  /** The policy costs a forward pass for each move, so early reports test it on a sample. */
  private static final int POLICY_ONE_IN = 61;

  private final PatternTrainer settings;
  private final List<Path> files;
  private final BoardShape board;
  private final FloatNetwork network;

  private final SampleBuffer window = new SampleBuffer(WINDOW);
  private final SampleBuffer validation = new SampleBuffer(VALIDATION_POSITIONS);
  private final SplittableRandom random;
  private PhaseErrors errors = new PhaseErrors();
  private boolean holdsOut = true;
  private long unusableGames;
  private long total;
  private long done;

  TrainingRun(PatternTrainer settings, PatternNetwork start, List<Path> files) {
    this.settings = settings;
    this.files = new ArrayList<>(files);
    this.board = start.board();
    this.network = FloatNetwork.of(start.weights);
    this.random = new SplittableRandom(settings.seed);
  }

  PatternNetwork run() throws IOException {
    for (Path file : shuffledFiles()) {
      unusableGames += SampleFiles.read(file, board, this::countAndHoldOut);
    }
    if (total == 0 && !validation.isFull()) {
      // So few games that all fell to validation: learn from them instead.
      holdsOut = false;
      total = (long) settings.epochs * validation.size();
      validation.clear();
    }
    if (total == 0) {
      throw new IllegalArgumentException(
          "there is no position to learn from: training needs finished games on the "
              + board
              + " board");
    }
    int batch = (int) Math.max(SgdOptimizer.CHUNK, Math.min(MAX_BATCH, total / MIN_STEPS));
    try (Workers workers =
        new Workers(Math.min(settings.threads, Math.max(1, batch / BATCH_PER_THREAD)))) {
      SgdOptimizer optimizer = new SgdOptimizer(network, batch, settings.learningRate, workers);
      for (int epoch = 0; epoch < settings.epochs; epoch++) {
        learnEpoch(optimizer);
      }
    }
    return new PatternNetwork(network.quantize());
  }

  private List<Path> shuffledFiles() {
    Collections.shuffle(files, new Random(random.nextLong()));
    return files;
  }

  private void countAndHoldOut(Sample sample, boolean heldOut) {
    stopIfInterrupted();
    if (!heldOut) {
      total += settings.epochs;
    } else if (!validation.isFull()) {
      validation.add(sample);
    }
  }

  private void learnEpoch(SgdOptimizer optimizer) throws IOException {
    SampleFiles.Sink collect =
        (sample, heldOut) -> {
          if (!(heldOut && holdsOut)) {
            window.add(sample);
          }
          if (window.isFull()) {
            learnWindow(optimizer);
          }
        };
    for (Path file : shuffledFiles()) {
      SampleFiles.read(file, board, collect);
    }
    learnWindow(optimizer);
  }

  private void learnWindow(SgdOptimizer optimizer) {
    window.shuffle(random);
    if (done == 0) {
      optimizer.initRowRates(window);
    }
    long betweenReports = Math.max(MIN_BETWEEN_REPORTS, total / REPORTS + 1);
    for (int from = 0; from < window.size(); from += optimizer.batchSize()) {
      stopIfInterrupted();
      int to = Math.min(window.size(), from + optimizer.batchSize());
      optimizer.learn(window, from, to, Math.max(0, 1 - (float) done / (float) total), errors);
      done += to - from;
      if (done % betweenReports < to - from || done == total) {
        report(optimizer);
      }
    }
    window.clear();
  }

  private void report(SgdOptimizer optimizer) {
    PhaseErrors heldOut = new PhaseErrors();
    int asked = 0;
    int right = 0;
    for (int i = 0; i < validation.size(); i++) {
      long mover = validation.mover(i);
      long opponent = validation.opponent(i);
      heldOut.add(
          Long.bitCount(board.squares() & ~(mover | opponent)),
          optimizer.value(mover, opponent) - validation.discs(i));
      if (done == total || i % POLICY_ONE_IN == 0) {
        asked++;
        right += optimizer.prefers(mover, opponent, validation.bestSquare(i)) ? 1 : 0;
      }
    }
    double progress = Math.min(1, (double) done / (double) total);
    settings.listener.accept(
        new TrainingReport(done, progress, unusableGames, errors, heldOut, right / (double) asked));
    errors = new PhaseErrors();
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
