package io.github.othello4j.benchmarks.human;

import io.github.othello4j.benchmarks.human.RatingBand.Decision;
import io.github.othello4j.cli.input.RatedSide;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.human.RatingEstimate;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.play.Level;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The opponent of a rating in games of its own, each from the start position. */
record WholeGames(HumanModel model, Engine engine, Report report, int games) {
  private static final double LOSS_SHARE = 0.15;
  private static final int RATING_POINTS = 150;
  private static final double MOST_MILLIS = 5;

  /** Real games count as 400 points apart, and as of a rating, within this many. */
  private static final int NEAR = 100;

  /** Its mean loss against itself beside people's, and the rating that it is given. */
  void againstItself(List<RatingBand> bands) {
    report.table("Rating", "Loss", "People's", "Rated");
    for (RatingBand band : bands) {
      int rating = band.meanRating();
      List<Decision> decisions = new ArrayList<>();
      List<RatingEstimate> estimates = new ArrayList<>();
      // A quarter of a match's games, since each has some 45 moves to count.
      for (int seed = 0; seed < Math.max(1, games / 4); seed++) {
        Game game = play(rating, seed);
        for (Side side : Side.values()) {
          decisions.addAll(RatingBand.decisions(game, side, rating));
          estimates.add(model.rate(engine, game, side));
        }
      }
      double own = meanLoss(decisions);
      double people = meanLoss(band.decisions());
      int rated = estimates.stream().reduce(RatingEstimate::and).orElseThrow().rating();
      report.row(
          "%d | %.2f%s | %.2f | %d%s",
          rating,
          own,
          report.mark(Math.abs(own / people - 1) <= LOSS_SHARE),
          people,
          rated,
          report.mark(Math.abs(rated - rating) <= RATING_POINTS));
    }
  }

  private Game play(int rating, long seed) {
    Game game = Game.initial();
    while (!game.position().isOver()) {
      game = game.play(model.choose(engine, game.position(), rating, seed));
    }
    return game;
  }

  private double meanLoss(List<Decision> decisions) {
    Habits habits = new Habits();
    decisions.forEach(one -> habits.add(Habits.judge(engine, one.position()), one.move()));
    return habits.meanLoss();
  }

  /** Its score against a rating 400 below, beside that in real games. */
  void fourHundredApart(List<RatedSide> real) {
    report.table("Rating", "Against 400 below, %", "In real games", "Their number");
    for (int rating = 800; rating <= model.maxRating(); rating += RatingBand.WIDTH) {
      DoubleSummaryStatistics points = new DoubleSummaryStatistics();
      for (RatedSide side : real) {
        int other = side.record().rating(side.side().opponent()).orElse(side.rating());
        if (Math.abs(side.rating() - rating) <= 2 * NEAR
            && Math.abs(side.rating() - other - RatingBand.WIDTH) <= NEAR) {
          side.record()
              .margin(side.side())
              .ifPresent(m -> points.accept(50 + 50 * Integer.signum(m)));
        }
      }
      MatchResult result =
          match(
              model.player(engine, rating),
              model.player(engine, rating - RatingBand.WIDTH),
              rating);
      report.row(
          "%d | %s | %.0f | %d", rating, score(result), points.getAverage(), points.getCount());
    }
  }

  /** Each level against the same one of another release. */
  void againstRelease(OtherRelease release, List<Integer> levels) {
    report.table("Level", "Against the other release's, %");
    for (int level : levels) {
      MatchResult result = match(Level.of(level).player(engine), release.level(level), level);
      boolean even = Math.abs(result.pointShare() - 0.5) <= 0.1 + 1e-9;
      report.row("%d | %s%s", level, score(result), report.mark(even));
    }
  }

  private MatchResult match(Player first, Player second, long seed) {
    return Match.builder()
        .games(games)
        .openings(Openings.initial())
        .seed(seed)
        .build()
        .play(first, second);
  }

  private static String score(MatchResult result) {
    return Math.round(100 * result.pointShare())
        + " ("
        + Math.round(100 * result.pointShareLow())
        + "-"
        + Math.round(100 * result.pointShareHigh())
        + ")";
  }

  /** The thread's processor time for a move, after as many moves to warm up. */
  void speed(List<Decision> decisions) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    decisions.forEach(one -> model.choose(engine, one.position(), one.rating(), 0));
    List<Double> millis = new ArrayList<>();
    for (Decision one : decisions) {
      Position position = one.position();
      long before = threads.getCurrentThreadCpuTime();
      model.choose(engine, position, one.rating(), 0);
      millis.add((threads.getCurrentThreadCpuTime() - before) / 1e6);
    }
    millis.sort(null);
    double p99 = millis.get(millis.size() * 99 / 100);
    report.table("Moves", "Median, ms", "99th percentile", "Longest");
    report.row(
        "%d | %.2f | %.2f%s | %.2f",
        millis.size(),
        millis.get(millis.size() / 2),
        p99,
        report.mark(p99 <= MOST_MILLIS),
        millis.get(millis.size() - 1));
  }
}
