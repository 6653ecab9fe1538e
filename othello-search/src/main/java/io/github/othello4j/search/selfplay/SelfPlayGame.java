package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays one game against itself, and labels its positions. */
final class SelfPlayGame {
  /** A game starts with 2 to 13 random moves, which get no label. */
  private static final int MIN_OPENING = 2;

  private static final int MAX_OPENING = 13;

  /** A search mostly evaluates positions after a mistake, so games need some too. */
  private static final int RANDOM_ONE_IN = 20;

  /** The share of a label that comes from the next position's label: TD(λ). */
  private static final double LAMBDA = 0.7;

  /** A labelled position, and the move that was played in it. */
  private record Step(Position position, Move played, Move best, double discs) {}

  private final Engine engine;
  private final Limits limits;
  private final RandomGenerator random;
  private final Cancellation stop;
  private final List<Step> steps = new ArrayList<>();

  /** The rest of a solved principal variation, whose positions need no more search. */
  private List<Move> solvedLine = List.of();

  private double discs;

  SelfPlayGame(Engine engine, Limits limits, RandomGenerator random, Cancellation stop) {
    this.engine = engine;
    this.limits = limits;
    this.random = random;
    this.stop = stop;
  }

  List<Sample> play() throws InterruptedException {
    int opening = random.nextInt(MIN_OPENING, MAX_OPENING + 1);
    Position position = Position.initial();
    while (!position.isOver()) {
      boolean inOpening = Position.initial().emptyCount() - position.emptyCount() < opening;
      Move best = inOpening ? Move.PASS : best(position);
      Move move = best;
      if (inOpening || random.nextInt(RANDOM_ONE_IN) == 0) {
        List<Move> legal = position.legalMoves();
        move = legal.get(random.nextInt(legal.size()));
      }
      if (!best.isPass()) {
        steps.add(new Step(position, move, best, discs));
      }
      solvedLine =
          move.equals(best) && !solvedLine.isEmpty()
              ? solvedLine.subList(1, solvedLine.size())
              : List.of();
      position = position.play(move);
    }
    blendLabels();
    return steps.stream()
        .map(step -> Sample.of(step.position(), clamp(step.discs()), step.best()))
        .toList();
  }

  /** An evaluator's estimates can lie beyond any possible margin. */
  private static double clamp(double discs) {
    return Math.max(-64, Math.min(64, discs));
  }

  /** Finds the best move, and leaves its score in {@link #discs}. */
  private Move best(Position position) throws InterruptedException {
    if (!solvedLine.isEmpty()) {
      discs = -discs;
      return solvedLine.get(0);
    }
    SearchResult result = engine.search(position, limits);
    ParallelJobs.throwIfStopped("self-play", stop);
    discs = result.score().discs();
    solvedLine = result.score().isExact() ? result.line() : List.of();
    return result.bestMove();
  }

  /** TD(λ), backwards: mixes in the next position's label wherever the best move was played. */
  private void blendLabels() {
    for (int i = steps.size() - 2; i >= 0; i--) {
      Step step = steps.get(i);
      if (step.played().equals(step.best())) {
        boolean sameSide = step.position().sideToMove() == steps.get(i + 1).position().sideToMove();
        double later = steps.get(i + 1).discs() * (sameSide ? 1 : -1);
        double label = step.discs() + LAMBDA * (later - step.discs());
        steps.set(i, new Step(step.position(), step.played(), step.best(), label));
      }
    }
  }
}
