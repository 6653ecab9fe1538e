package io.github.othello4j.benchmarks.human;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.othello4j.cli.input.RatedSide;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.human.RatingEstimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Sets the ratings that the model gives people beside their real ones. */
record RatingErrors(HumanModel model, Engine engine, Report report) {
  private static final int ONE_GAME_TARGET = 230;
  private static final int TEN_GAMES_TARGET = 130;

  /**
   * One or more games of a player: their mean rating, and the estimates from move 1 and move 11.
   */
  private record Rated(double rating, RatingEstimate whole, RatingEstimate late) {
    static Rated together(List<Rated> games) {
      return new Rated(
          games.stream().mapToDouble(Rated::rating).average().orElseThrow(),
          games.stream().map(Rated::whole).reduce(RatingEstimate::and).orElseThrow(),
          games.stream().map(Rated::late).reduce(RatingEstimate::and).orElseThrow());
    }

    boolean isCovered() {
      return whole.low() <= rating && rating <= whole.high();
    }
  }

  void measure(List<RatedSide> sides, int gamesAPlayer) {
    List<Rated> singles = new ArrayList<>();
    List<Rated> tens = new ArrayList<>();
    for (List<RatedSide> ofPlayer :
        sides.stream().collect(groupingBy(RatedSide::player, TreeMap::new, toList())).values()) {
      List<Rated> games = RatingBand.thin(ofPlayer, gamesAPlayer).stream().map(this::rate).toList();
      games.stream().filter(game -> game.late().isKnown()).forEach(singles::add);
      for (int end = 10; end <= games.size(); end += 10) {
        tens.add(Rated.together(games.subList(end - 10, end)));
      }
    }
    printErrors("Single games", singles, ONE_GAME_TARGET);
    printErrors("Groups of ten", tens, TEN_GAMES_TARGET);
    report.table("Band", "Mean rating", "Its moves from move 11 are likeliest at");
    byBand(singles)
        .forEach(
            (band, games) -> {
              Rated all = Rated.together(games);
              int likeliest = all.late().rating();
              String mark = report.mark(Math.abs(RatingBand.indexOf(likeliest) - band) <= 1);
              report.row("%s | %.0f | %d%s", RatingBand.name(band), all.rating(), likeliest, mark);
            });
  }

  private Rated rate(RatedSide side) {
    Game opening = Game.from(side.record().game().start());
    List<Move> moves = side.record().game().moves();
    int split = Math.min(RatingBand.OPENING_MOVES, moves.size());
    for (Move move : moves.subList(0, split)) {
      opening = opening.play(move);
    }
    Game rest = Game.from(opening.position());
    for (Move move : moves.subList(split, moves.size())) {
      rest = rest.play(move);
    }
    RatingEstimate late = model.rate(engine, rest, side.side());
    return new Rated(side.rating(), model.rate(engine, opening, side.side()).and(late), late);
  }

  private static Map<Integer, List<Rated>> byBand(List<Rated> all) {
    return all.stream()
        .collect(groupingBy(one -> RatingBand.indexOf(one.rating()), TreeMap::new, toList()));
  }

  private void printErrors(String what, List<Rated> all, int target) {
    report.table("Band", what, "Mean error", "From move 11", "In the 95% interval");
    Map<Integer, List<Rated>> bands = byBand(all);
    bands.forEach((band, cases) -> printRow(RatingBand.name(band), cases));
    printRow("All", all);
    double whole = 0;
    double late = 0;
    for (List<Rated> cases : bands.values()) {
      whole += meanError(cases, Rated::whole) / bands.size();
      late += meanError(cases, Rated::late) / bands.size();
    }
    report.row("Mean of the bands | | %.0f | %.0f%s |", whole, late, report.mark(late <= target));
  }

  private void printRow(String name, List<Rated> cases) {
    report.row(
        "%s | %d | %.0f | %.0f | %.0f%%",
        name,
        cases.size(),
        meanError(cases, Rated::whole),
        meanError(cases, Rated::late),
        100.0 * cases.stream().filter(Rated::isCovered).count() / cases.size());
  }

  private static double meanError(List<Rated> cases, Function<Rated, RatingEstimate> which) {
    return cases.stream()
        .mapToDouble(one -> Math.abs(which.apply(one).rating() - one.rating()))
        .average()
        .orElse(Double.NaN);
  }
}
