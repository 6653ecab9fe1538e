package io.github.othello4j.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.human.RatingEstimate;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Review;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Prints what {@code Engine.create()} answers on the JVM, for the browser's tests: see jvm.js. */
public final class JvmAnswers {
  private static final Engine ENGINE = Engine.create();

  private JvmAnswers() {}

  public static void main(String[] args) throws IOException {
    switch (args[0]) {
      case "searches" -> searches();
      case "variants" -> variants();
      case "game" -> gameWithAPass(Level.of(Integer.parseInt(args[1])));
      case "read" -> read();
      case "speed" -> speed();
      default -> throw new IllegalArgumentException("no such task: " + args[0]);
    }
  }

  /** Fifty positions, from 3 to 52 discs into a game, under each kind of limit but time. */
  private static void searches() {
    for (int discs = 3; discs <= 52; discs++) {
      Game game = gameOf(discs);
      if (discs >= 44) {
        search(game, "solveFrom=16", Limits.none().withSolveFrom(16));
      } else if (discs % 3 == 0) {
        search(game, "nodes=50000", Limits.nodes(50_000));
      } else {
        search(game, "depth=8", Limits.depth(8));
      }
    }
  }

  /** Ten moves into a game on each board that has a network, and on two that have none. */
  private static void variants() {
    BoardShape holes = BoardShape.of(~(Square.C3.bit() | Square.F6.bit()));
    for (BoardShape shape :
        List.of(
            BoardShape.STANDARD.withAnti(true), BoardShape.of(6, 6), holes, holes.withAnti(true))) {
      Game game = Game.from(Position.initial(shape));
      while (game.moves().size() < 10) {
        game = game.play(Level.of(6).choose(ENGINE, game.position(), 1));
      }
      search(game, "depth=6", Limits.depth(6));
    }
  }

  /** Twenty middle games, once to warm up and three more times. */
  private static void speed() {
    List<Game> games = IntStream.range(16, 36).mapToObj(JvmAnswers::gameOf).toList();
    for (int round = 0; round < 4; round++) {
      games.forEach(game -> search(game, "nodes=300000", Limits.nodes(300_000)));
    }
  }

  private static void search(Game game, String limit, Limits limits) {
    SearchResult result = ENGINE.search(game.position(), limits);
    double millis = (double) result.time().toNanos() / 1e6;
    // A transcript leaves out a final pass.
    String text = game + (game.moves().get(game.moves().size() - 1).isPass() ? " pass" : "");
    print(text, limit, result.bestMove(), result.score().discs(), result.nodes(), millis);
  }

  private static Game gameOf(int discs) {
    Random random = new Random(discs);
    Game game = Game.initial();
    while (game.position().emptyCount() > 60 - discs) {
      Move move = Level.of(6).choose(ENGINE, game.position(), random.nextLong());
      game = game.play(move).passIfForced();
      game = game.position().isOver() ? Game.initial() : game;
    }
    return game;
  }

  /** The first seed at which Black, always taking the first legal move, is forced to pass. */
  private static void gameWithAPass(Level level) {
    for (int seed = 0; ; seed++) {
      Game game = Game.initial();
      boolean passed = false;
      while (!game.position().isOver()) {
        Position position = game.position();
        boolean black = position.sideToMove() == Side.BLACK;
        passed |= black && position.mustPass();
        // The page's opponent makes its first move without the book.
        Level white = game.moves().size() < 2 ? level : level.withBook(OpeningBook.bundled());
        game =
            game.play(black ? position.legalMoves().get(0) : white.choose(ENGINE, position, seed));
      }
      if (passed) {
        Review review = Review.of(ENGINE, game, Limits.depth(4));
        HumanModel model = HumanModel.bundled();
        RatingEstimate rated = model.rate(ENGINE, game, Side.BLACK);
        print(seed, game.moves(), review.totalLoss(Side.BLACK), review.totalLoss(Side.WHITE));
        print(rated.moves(), rated.rating(), rated.low(), rated.high());
        print(
            game.positions().stream()
                .limit(20)
                .map(at -> model.choose(ENGINE, at, 700, 1))
                .toArray());
        return;
      }
    }
  }

  /** Reads the texts on standard input, which NUL separates. */
  private static void read() throws IOException {
    for (String text : new String(System.in.readAllBytes(), UTF_8).split("\0", -1)) {
      try {
        print(GameRecord.parse(text).game());
      } catch (IllegalArgumentException refused) {
        print(refused.getMessage());
      }
    }
  }

  private static void print(Object... columns) {
    System.out.println(String.join("\t", Arrays.stream(columns).map(String::valueOf).toList()));
  }
}
