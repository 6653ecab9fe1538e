package io.github.othello4j.search.tuning;

import static io.github.othello4j.search.tuning.ParameterSpace.rootMeanSquare;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Simultaneous perturbation stochastic approximation: shifts all parameters at random both ways,
 * plays the two evaluators against each other, and steps towards the winner.
 */
final class Spsa implements Optimizer {
  /** Pairs of games that are played from one point, and so can be played at once. */
  private static final int BATCH = 16;

  private static final int MAX_ROUNDS = 100;

  /** Shifting all parameters changes the values by about this share of their size. */
  private static final double SHIFT = 0.5;

  /** The step for a pair that one side wins by far, in shifts: at the start and at the end. */
  private static final double FIRST_RATE = 0.05;

  private static final double LAST_RATE = 0.005;

  private static final int PROBE_GAMES = 40;

  /** The size in discs that is assumed for values which are all zero. */
  private static final double USUAL_DISCS = 10;

  private final ParameterSpace space;
  private final Tuner.Settings settings;
  private final Limits limits;
  private final int pairs;
  private final int pairsPerRound;
  private final List<Position> probes;

  /** The size of the values at the start. Shifts that followed it as it grew would run away. */
  private final double size;

  Spsa(ParameterSpace space, Tuner.Settings settings) {
    this.space = space;
    this.settings = settings;
    this.limits = settings.limits();
    this.pairs = (settings.games() + 1) / 2;
    this.pairsPerRound = BATCH * ((pairs - 1) / (BATCH * MAX_ROUNDS) + 1);
    this.probes = RandomGames.positions(settings.start(), PROBE_GAMES, new SplittableRandom(0));
    double measured = rootMeanSquare(space.values(space.at(space.start()), probes));
    this.size = measured > 0 ? measured : USUAL_DISCS * space.unitsPerDisc();
  }

  @Override
  public Round start() {
    return new Round(space.start(), Double.NaN);
  }

  @Override
  public Optional<Round> next(int done, Round last) throws InterruptedException {
    long first = (long) done * pairsPerRound;
    if (first >= pairs) {
      return Optional.empty();
    }
    double[] point = last.point().clone();
    double[] shifts = shifts(point);
    int end = (int) Math.min(pairs, first + pairsPerRound);
    for (int pair = (int) first; pair < end; pair += BATCH) {
      int count = Math.min(BATCH, end - pair);
      step(point, shifts, pair, count);
      settings.listener().progress("Tuning", 2L * (pair + count), 2L * pairs);
    }
    return Optional.of(new Round(point, Double.NaN));
  }

  /** How far to shift each parameter so that all change the values alike; 0 if it changes none. */
  private double[] shifts(double[] point) throws InterruptedException {
    double[] steps = space.steps(point, probes, settings.threads());
    double[] values = space.values(space.at(point), probes);
    double change =
        SHIFT * size / Math.sqrt((double) Arrays.stream(steps).filter(step -> step != 0).count());
    double[] shifts = new double[steps.length];
    for (int i = 0; i < steps.length; i++) {
      if (steps[i] != 0) {
        double[] moved = space.values(space.at(point, i, steps[i]), probes);
        Arrays.setAll(moved, row -> moved[row] - values[row]);
        double shift = change * Math.abs(steps[i]) / rootMeanSquare(moved);
        shifts[i] = Math.min(shift, (space.max(i) - space.min(i)) / 4);
      }
    }
    return shifts;
  }

  private void step(double[] point, double[] shifts, int firstPair, int count)
      throws InterruptedException {
    double[][] offsets = new double[count][shifts.length];
    double[] leads = new double[count];
    ParallelJobs.run(
        "tuning",
        settings.threads(),
        count,
        (job, stop) -> {
          SplittableRandom random = settings.random(firstPair + job);
          Arrays.setAll(offsets[job], i -> random.nextBoolean() ? shifts[i] : -shifts[i]);
          Game opening = RandomGames.opening(settings.start(), random);
          leads[job] =
              lead(player(point, offsets[job], 1), player(point, offsets[job], -1), opening);
          ParallelJobs.throwIfStopped("tuning", stop);
        });
    double rate = FIRST_RATE * StrictMath.pow(LAST_RATE / FIRST_RATE, (double) firstPair / pairs);
    for (int i = 0; i < point.length; i++) {
      double pull = 0;
      for (int job = 0; job < count; job++) {
        pull += leads[job] * offsets[job][i];
      }
      point[i] = space.clamp(i, point[i] + rate * pull);
    }
  }

  private Player player(double[] point, double[] offset, int sign) {
    double[] shifted = new double[point.length];
    Arrays.setAll(shifted, i -> point[i] + sign * offset[i]);
    return Players.of(Engine.builder().evaluator(space.at(shifted)).build(), limits);
  }

  /** The first player's lead, -1 to 1. A close game counts less, since it is mostly luck. */
  private static double lead(Player first, Player second, Game opening) {
    double[] lead = {0};
    Match.builder()
        .games(2)
        .openings(Openings.of(List.of(opening)))
        .onGame(
            game -> {
              Side side = game.number() == 1 ? Side.BLACK : Side.WHITE;
              lead[0] += Score.winChance(game.margin(side)) - 0.5;
            })
        .build()
        .play(first, second);
    return lead[0];
  }
}
