package io.github.othello4j.benchmarks.human;

import io.github.othello4j.benchmarks.human.RatingBand.Decision;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.play.Level;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Sets the model's chances beside what people did in the same positions. */
record Predictions(HumanModel model, Engine engine, Report report) {
  private static final double TARGET_PERCENT = 62;
  private static final double CORNER_POINTS = 6;
  private static final double BLUNDER_SHARE = 1 / 3.0;
  private static final double BEST_MOVE_POINTS = 5;

  /** That of {@code Review.of}. */
  private static final Limits DEEP = Limits.depth(8).withSolveFrom(16);

  /** The model counts equally good moves as the best from this many empty squares. */
  private static final int TIES_FROM = 10;

  /** How often the likeliest move is the one that was played. */
  void moves(List<RatingBand> bands) {
    List<Function<Decision, Move>> predictors =
        List.of(
            one -> likeliest(model.probabilities(engine, one.before(), one.rating())),
            one -> likeliest(model.probabilities(engine, one.position(), one.rating())),
            one -> engine.search(one.position(), Limits.depth(4)).bestMove());
    report.table(
        "Band", "Players", "Moves", "Predicted from the game, %", "The position", "Depth 4");
    double[] means = new double[predictors.size()];
    for (RatingBand band : bands) {
      List<Decision> decisions = band.decisions();
      double[] percents =
          predictors.stream().mapToDouble(p -> percentRight(p, decisions)).toArray();
      Arrays.setAll(means, i -> means[i] + percents[i] / bands.size());
      report.row(
          "%s | %d | %d | %.1f | %.1f | %.1f",
          band, band.players(), decisions.size(), percents[0], percents[1], percents[2]);
    }
    String mark = report.mark(means[0] >= TARGET_PERCENT);
    report.row("Mean | | | %.1f%s | %.1f | %.1f", means[0], mark, means[1], means[2]);
  }

  private static Move likeliest(Map<Move, Double> chances) {
    return Collections.max(chances.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private static double percentRight(Function<Decision, Move> predictor, List<Decision> decisions) {
    long right = decisions.stream().filter(one -> predictor.apply(one).equals(one.move())).count();
    return 100.0 * right / decisions.size();
  }

  /** Of the two levels nearest to a band's rating, the one whose mean loss is nearer. */
  void habits(List<RatingBand> bands) {
    report.table("Band", "Level", "Loss (level / people)", "Corners, %", "Blunders, %");
    for (RatingBand band : bands) {
      List<Level> levels = nearestLevels(band.meanRating());
      List<Habits> ofLevels = levels.stream().map(level -> new Habits()).toList();
      Habits people = new Habits();
      for (Decision one : band.decisions()) {
        SearchResult judged = Habits.judge(engine, one.position());
        people.add(judged, one.move());
        for (int i = 0; i < levels.size(); i++) {
          int rating = levels.get(i).rating().orElseThrow();
          ofLevels.get(i).add(judged, model.probabilities(engine, one.position(), rating));
        }
      }
      Habits level =
          Collections.min(
              ofLevels,
              Comparator.comparingDouble(h -> Math.abs(h.meanLoss() - people.meanLoss())));
      report.row(
          "%s | %d | %.2f / %.2f | %.0f / %.0f%s | %.2f / %.2f%s",
          band,
          levels.get(ofLevels.indexOf(level)).number(),
          level.meanLoss(),
          people.meanLoss(),
          level.cornerPercent(),
          people.cornerPercent(),
          report.mark(Math.abs(level.cornerPercent() - people.cornerPercent()) <= CORNER_POINTS),
          level.blunderPercent(),
          people.blunderPercent(),
          report.mark(
              Math.abs(level.blunderPercent() / people.blunderPercent() - 1) <= BLUNDER_SHARE));
    }
  }

  private static List<Level> nearestLevels(int rating) {
    return IntStream.rangeClosed(Level.MIN, Level.MAX)
        .mapToObj(Level::of)
        .filter(level -> level.rating().isPresent())
        .sorted(Comparator.comparingInt(level -> Math.abs(level.rating().orElseThrow() - rating)))
        .limit(2)
        .toList();
  }

  /** The predicted chance of finding the best move, and how often people did, by tenths. */
  void bestMoves(List<Decision> decisions) {
    int[] counts = new int[10];
    double[] predicted = new double[counts.length];
    double[] found = new double[counts.length];
    for (Decision one : decisions) {
      Position position = one.position();
      SearchResult deep =
          position.emptyCount() <= TIES_FROM
              ? engine.analyze(position, DEEP)
              : engine.search(position, DEEP);
      double chance = model.chanceOfBest(engine, position, deep.bestMove(), one.rating());
      int tenth = Math.min(counts.length - 1, (int) (counts.length * chance));
      counts[tenth]++;
      predicted[tenth] += 100 * chance;
      boolean asGood =
          deep.moves().stream()
              .anyMatch(
                  move -> move.move().equals(one.move()) && move.score().equals(deep.score()));
      found[tenth] += asGood ? 100 : 0;
    }
    report.table("Positions", "Chance of the best move, %", "Found, %");
    for (int tenth = 0; tenth < counts.length; tenth++) {
      int count = Math.max(1, counts[tenth]);
      boolean near = Math.abs(predicted[tenth] - found[tenth]) / count <= BEST_MOVE_POINTS;
      report.row(
          "%d | %.1f | %.1f%s",
          counts[tenth], predicted[tenth] / count, found[tenth] / count, report.mark(near));
    }
  }
}
