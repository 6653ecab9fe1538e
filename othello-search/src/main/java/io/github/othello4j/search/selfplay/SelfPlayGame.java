package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.internal.mcts.Temperature;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Plays one game against itself, and labels its positions.
 *
 * <p>A searched move loses a disc or two on average. A label that took in more such moves of one
 * side than of the other would undervalue that side, at every other count of empty squares. So
 * labels are blended two plies at a time, and the first solved position still gets a searched move.
 */
final class SelfPlayGame {
  /** A search mostly evaluates positions after a mistake, so games need some too. */
  private static final int RANDOM_ONE_IN = 20;

  /** A network that sees only positions after searched moves undervalues the side to move. */
  private static final int AMATEUR_ONE_IN = 3;

  /**
   * The share of a label that comes from the label two plies later: TD(λ). On people's positions at
   * 24 empties the bias is -0.4 discs, and -0.6 at 0.5. Strength is the same, and 1 is too noisy.
   */
  private static final double LAMBDA = 0.8;

  /** A given corner pays only at the end, so such games have no mistakes and learn the result. */
  private static final double HANDICAP_LAMBDA = 1;

  private final Engine engine;
  private final Limits limits;
  private final double temperature;
  private final Random random;
  private final Cancellation stop;
  private final List<Ply> plies = new ArrayList<>();

  /** The rest of a solved principal variation, whose positions need no more search. */
  private List<Move> solvedLine = List.of();

  private double discs;
  private boolean solved;

  /** Empty unless Monte Carlo tree search estimated the position. */
  private Map<Move, Long> visits = Map.of();

  /** A position with its unblended label, and whether the move played in it was a mistake. */
  record Ply(
      Position position,
      Move best,
      double discs,
      Map<Move, Long> visits,
      boolean solved,
      boolean mistake) {}

  SelfPlayGame(Engine engine, Limits limits, double temperature, Random random, Cancellation stop) {
    this.temperature = temperature;
    this.engine = engine;
    this.limits = limits;
    this.random = random;
    this.stop = stop;
  }

  List<Sample> play(RandomStart start) throws InterruptedException {
    Position position = start.position();
    while (!position.isOver()) {
      boolean atRandom = !start.isHandicap() && random.nextInt(RANDOM_ONE_IN) == 0;
      Move move = position.mustPass() ? Move.PASS : labelAndChoose(position, atRandom, start);
      boolean onLine = !solvedLine.isEmpty() && move.equals(solvedLine.get(0));
      solvedLine = onLine ? solvedLine.subList(1, solvedLine.size()) : List.of();
      discs = -discs;
      position = position.play(move);
    }
    return blendLabels(plies, start.isHandicap() ? HANDICAP_LAMBDA : LAMBDA);
  }

  private Move labelAndChoose(Position position, boolean atRandom, RandomStart start)
      throws InterruptedException {
    boolean wasSolved = solved;
    Move best = best(position);
    Beginner beginner = solved ? null : start.beginnerAt(position);
    Amateur amateur = solved ? null : start.amateurOnceIn(AMATEUR_ONE_IN, random);
    boolean byVisits = temperature > 0 && !visits.isEmpty();
    Move move = best;
    if (atRandom) {
      move = RandomStart.randomMove(position, random);
    } else if (beginner != null) {
      move = beginner.choose(position, random);
      ParallelJobs.throwIfStopped("self-play", stop);
    } else if (amateur != null) {
      move = amateur.choose(position, random);
      ParallelJobs.throwIfStopped("self-play", stop);
    } else if (byVisits) {
      move = drawByVisits();
    } else if (solved && !wasSolved) {
      move = search(position, limits.withSolveFrom(0)).bestMove();
    }
    boolean mistake =
        (atRandom || beginner != null || amateur != null || byVisits) && !move.equals(best);
    plies.add(new Ply(position, best, discs, visits, solved, mistake));
    return move;
  }

  /** Finds the best move, and leaves its score in {@link #discs}. */
  private Move best(Position position) throws InterruptedException {
    if (!solvedLine.isEmpty()) {
      return solvedLine.get(0);
    }
    SearchResult result = search(position, limits);
    discs = possible(position, result.score().discs());
    // A tree's proof ends its playouts early: it leaves no fair visits, and perhaps no full line.
    visits = result.score().kind() == Score.Kind.ESTIMATE ? result.visits() : Map.of();
    solved = result.score().isExact() && result.visits().isEmpty();
    solvedLine = solved ? result.line() : List.of();
    return result.bestMove();
  }

  private SearchResult search(Position position, Limits within) throws InterruptedException {
    SearchResult result = engine.search(position, within);
    ParallelJobs.throwIfStopped("self-play", stop);
    return result;
  }

  private Move drawByVisits() {
    long[] counts = visits.values().stream().mapToLong(Long::longValue).toArray();
    int drawn = Temperature.draw(counts, temperature, random.nextDouble());
    return new ArrayList<>(visits.keySet()).get(drawn);
  }

  /**
   * TD(λ), backwards: mixes in the label two plies later. After a mistake that label is for another
   * game, so only its correction of its own search counts.
   */
  static List<Sample> blendLabels(List<Ply> plies, double lambda) {
    Sample[] samples = new Sample[plies.size()];
    for (int i = samples.length - 1; i >= 0; i--) {
      Ply ply = plies.get(i);
      double label = ply.discs();
      if (i + 2 < samples.length && !ply.solved()) {
        Ply later = plies.get(i + 2);
        int sign = later.position().sideToMove() == ply.position().sideToMove() ? 1 : -1;
        boolean strayed = ply.mistake() || plies.get(i + 1).mistake();
        double expected = strayed ? sign * later.discs() : label;
        label =
            possible(ply.position(), label + lambda * (sign * samples[i + 2].value() - expected));
      }
      samples[i] = withVisits(Sample.of(ply.position(), label, ply.best()), ply.visits());
    }
    return List.of(samples);
  }

  /** An estimate can lie beyond any possible margin. */
  private static double possible(Position position, double discs) {
    int squares = Long.bitCount(position.shape().squares());
    return Math.max(-squares, Math.min(squares, discs));
  }

  private static Sample withVisits(Sample sample, Map<Move, Long> visits) {
    if (visits.isEmpty()) {
      return sample;
    }
    double[] bySquare = new double[64];
    visits.forEach((move, count) -> bySquare[move.square().index()] = count.doubleValue());
    return sample.withVisitShares(bySquare);
  }
}
