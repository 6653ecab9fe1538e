package game;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.NotationException;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Review;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Uses all that a game needs, and prints results that must be the same on every platform. */
public final class Main {
  private static final Position OPENING = Game.parse("f5d6c3").position();
  private static final Position ENDING =
      Position.parse("OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X");

  private static final BoardShape HOLED =
      BoardShape.of(BoardShape.of(6, 6).squares() & ~Square.B2.bit()).withAnti(true);

  private Main() {}

  /**
   * Prints a line for each result.
   *
   * @param args {@code jvm} adds what depends on threads or on the jar's network, which a page does
   *     without
   * @throws IOException never, since the files are in memory
   */
  public static void main(String[] args) throws IOException {
    Evaluator own = Evaluators.load("corners");
    searchWithEachAlgorithm(own);
    Engine engine = Engine.builder().evaluator(own).build();
    System.out.println("solved: " + engine.solve(ENDING).score());
    print("4x4", engine.solve(Position.initial(BoardShape.of(4, 4))));
    searchInASession(engine);
    Game game = play(engine, Position.initial(), Level.of(20));
    playVariant(engine);
    System.out.println("review: " + Review.of(engine, game, Limits.depth(2).withSolveFrom(14)));
    writeAndRead(GameRecord.of(game).withPlayers("Zoë", "為則"));
    Books.use(engine, game);
    Engine calibrated = calibrate(own);
    if (List.of(args).contains("jvm")) {
      print("calibrated", calibrated.search(OPENING, Limits.depth(8)));
      print("network", Engine.create().search(OPENING, Limits.depth(6)));
      for (BoardShape shape :
          List.of(BoardShape.STANDARD.withAnti(true), BoardShape.of(6, 6), HOLED)) {
        print(
            "default on " + shape,
            Engine.create().search(Position.initial(shape), Limits.depth(6)));
      }
      System.out.println("bundled: " + OpeningBook.bundled().moves(OPENING));
      People.use(Engine.create());
      System.out.println("threads: " + Engine.builder().threads(2).build().solve(ENDING).score());
    }
  }

  private static void searchWithEachAlgorithm(Evaluator own) {
    for (Algorithm algorithm :
        List.of(
            Algorithm.minimax(),
            Algorithm.alphaBeta(),
            Algorithm.iterativeDeepening(),
            Algorithm.mcts(),
            Algorithm.mctsRollouts())) {
      Engine engine = Engine.builder().evaluator(own).algorithm(algorithm).seed(1).build();
      print(algorithm.toString(), engine.search(OPENING, Limits.depth(4).withNodes(2000)));
    }
  }

  private static void searchInASession(Engine engine) {
    try (SearchSession session = engine.newSession()) {
      SearchResult first = session.search(OPENING, Limits.depth(6));
      Position next = OPENING.play(first.bestMove());
      session.ponder(next, Limits.depth(6), Runnable::run);
      SearchResult reply = session.search(next, Limits.depth(6));
      print("session", reply);
      check("a session saves nodes", reply.nodes() < engine.search(next, Limits.depth(6)).nodes());
    }
  }

  /** Prints no figures, since without the network calibration measures on other positions. */
  private static Engine calibrate(Evaluator own) throws IOException {
    Calibration calibration = Calibrator.create().calibrate(own);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    calibration.save(file);
    Calibration loaded = Calibration.load(new ByteArrayInputStream(file.toByteArray()));
    Engine calibrated = Engine.builder().evaluator(own.withCalibration(loaded)).build();
    double discs = calibrated.search(OPENING, Limits.depth(8)).score().discs();
    check("a calibration is read back", loaded.equals(calibration));
    check("it allows pruning", loaded.allowsPruning());
    check("a corner is worth some discs", loaded.discs(800, 20) > loaded.discs(0, 20) + 2);
    check("the opening is about even", Math.abs(discs) < 10);
    return calibrated;
  }

  private static void playVariant(Engine ordinary) {
    Engine engine = Engine.builder().evaluator(Evaluators.load("heuristic")).build();
    Game game = play(engine, Position.initial(HOLED), Level.of(12));
    System.out.println("Black's margin on " + HOLED + ": " + game.position().margin(Side.BLACK));
    check("a variant is read back", GameRecord.parse(game.transcript()).game().equals(game));
    try {
      print("not refused", ordinary.search(game.start(), Limits.depth(1)));
    } catch (EvaluatorException e) {
      // The message also names a lambda's class, which each platform does in its own way.
      check("an ordinary evaluator is refused", e.getMessage().contains("does not know"));
    }
  }

  private static Game play(Engine engine, Position start, Level level) {
    Game game = Game.from(start);
    while (!game.position().isOver()) {
      game = game.play(level.choose(engine, game.position(), 7));
    }
    System.out.println(level + ": " + game);
    return game;
  }

  private static void writeAndRead(GameRecord record) throws IOException {
    for (GameFormat format : List.of(GameFormat.GGF, GameFormat.PGN, GameFormat.CSV)) {
      byte[] file = format.format(record).getBytes(UTF_8);
      try (GameReader reader = GameReader.open(new ByteArrayInputStream(file), "saved")) {
        for (GameRecord read : reader) {
          check(format + " is read back", read.equals(record));
        }
      }
    }
    System.out.println(Position.parse(ENDING.toString()).diagram());
    try {
      Game.parse("f5z9");
    } catch (NotationException e) {
      System.out.println("refused: " + e.getMessage());
    }
  }

  private static void check(String claim, boolean holds) {
    if (!holds) {
      throw new IllegalStateException("not true: " + claim);
    }
    System.out.println(claim);
  }

  private static void print(String what, SearchResult result) {
    System.out.println(what + ": " + result.line() + " " + result.score() + " " + result.nodes());
  }
}
