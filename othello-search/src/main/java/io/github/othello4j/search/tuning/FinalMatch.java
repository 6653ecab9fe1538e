package io.github.othello4j.search.tuning;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.Parameters;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Calibrates the new and the old evaluator, and plays them from openings that tuning never saw. */
record FinalMatch(Tuner.Settings settings) {
  /** A match of this many games or more gets the usual calibrations. */
  private static final int FULL_GAMES = 200;

  private static final int CALIBRATION_NODES_PER_GAME = 1000;

  TuningResult judge(Evaluator old, Evaluator tuned, List<Parameters> rounds, List<Double> errors)
      throws InterruptedException {
    Evaluator[] both = {tuned, old};
    settings.listener().progress("Calibrating", 0, -1);
    ParallelJobs.run(
        "tuning", settings.threads(), both.length, (i, stop) -> both[i] = calibrated(both[i]));
    return new TuningResult(both[1], both[0], play(both[0], both[1]), rounds, errors);
  }

  private Evaluator calibrated(Evaluator evaluator) throws InterruptedException {
    BoardShape shape = settings.start().shape();
    int games = settings.matchGames();
    Limits effort =
        games >= FULL_GAMES
            ? Limits.none()
            : Limits.nodes(CALIBRATION_NODES_PER_GAME * (long) games);
    try {
      return evaluator.withCalibration(
          Calibrator.create().withLimits(effort).calibrate(evaluator, shape));
    } catch (EvaluatorException e) {
      // Bad weights can look like a flipped sign. An evaluator that throws will do so in the match.
      return evaluator;
    } catch (CancellationException e) {
      Thread.interrupted();
      throw new InterruptedException("tuning was interrupted");
    }
  }

  private MatchResult play(Evaluator tuned, Evaluator old) throws InterruptedException {
    int games = settings.matchGames();
    SplittableRandom random = settings.random(-1);
    List<Game> openings =
        Stream.generate(() -> RandomGames.opening(settings.start(), random))
            .limit(games / 2)
            .collect(Backports.toList());
    MatchResult result =
        Match.builder()
            .games(games)
            .openings(Openings.of(openings))
            .threads(settings.threads())
            .onGame(game -> settings.listener().progress("Match", game.standing().games(), games))
            .build()
            .play(player("new", tuned), player("old", old));
    if (Thread.interrupted()) {
      throw new InterruptedException("tuning was interrupted");
    }
    return result;
  }

  private Player player(String name, Evaluator evaluator) {
    Engine engine = Engine.builder().evaluator(evaluator).build();
    return Players.named(name, Players.of(engine, settings.limits()));
  }
}
