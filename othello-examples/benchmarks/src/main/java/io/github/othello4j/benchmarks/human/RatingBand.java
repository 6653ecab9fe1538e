package io.github.othello4j.benchmarks.human;

import io.github.othello4j.cli.input.RatedSide;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.human.HumanModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The sides of one of six bands: under 800, each 400 points from there, and 2400 up. */
record RatingBand(int index, List<RatedSide> sides) {
  static final int COUNT = 6;
  static final int WIDTH = 400;

  /** Before move 11 people mostly play from memory, so no figure counts those moves. */
  static final int OPENING_MOVES = 10;

  /** A move from move 11 on, where there were several. */
  record Decision(Game before, Move move, int rating) {
    Position position() {
      return before.position();
    }
  }

  static int indexOf(double rating) {
    return (int) Math.max(0, Math.min(COUNT - 1, rating / WIDTH - 1));
  }

  /** Those that are not empty, each thinned to at most so many sides. */
  static List<RatingBand> of(List<RatedSide> sides, int most) {
    return IntStream.range(0, COUNT)
        .mapToObj(
            index ->
                new RatingBand(
                    index,
                    thin(sides.stream().filter(s -> indexOf(s.rating()) == index).toList(), most)))
        .filter(band -> !band.sides.isEmpty())
        .toList();
  }

  /** At most so many, evenly spaced. */
  static <T> List<T> thin(List<T> all, int most) {
    int size = Math.min(most, all.size());
    return IntStream.range(0, size)
        .mapToObj(i -> all.get((int) ((long) i * all.size() / size)))
        .toList();
  }

  /** The nearest rating that the model knows. */
  static int known(double rating) {
    HumanModel model = HumanModel.bundled();
    return (int) Math.max(model.minRating(), Math.min(model.maxRating(), Math.round(rating)));
  }

  static List<Decision> decisions(Game game, Side side, int rating) {
    List<Decision> decisions = new ArrayList<>();
    Game before = Game.from(game.start());
    for (Move move : game.moves()) {
      Position position = before.position();
      if (before.moves().size() >= OPENING_MOVES
          && position.sideToMove() == side
          && position.legalMoves().size() > 1) {
        decisions.add(new Decision(before, move, rating));
      }
      before = before.play(move);
    }
    return decisions;
  }

  List<Decision> decisions() {
    return sides.stream()
        .flatMap(s -> decisions(s.record().game(), s.side(), known(s.rating())).stream())
        .toList();
  }

  int meanRating() {
    return known(sides.stream().mapToInt(RatedSide::rating).average().orElseThrow());
  }

  long players() {
    return sides.stream().map(RatedSide::player).distinct().count();
  }

  static String name(int index) {
    return index == 0 ? "Under 800" : WIDTH * (index + 1) + (index == COUNT - 1 ? " up" : "");
  }

  @Override
  public String toString() {
    return name(index);
  }
}
