package io.github.othello4j.search.contract;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Positions whose right answers are known, and engines to put them to. */
public final class Known {
  /** For {@code @MethodSource}. */
  static final String ALGORITHMS = "io.github.othello4j.search.contract.Known#algorithms";

  /** Those that ask the evaluator. */
  static final String EVALUATING = "io.github.othello4j.search.contract.Known#evaluating";

  /** Black must pass; then White has e3 and f6. */
  public static final Position EARLY_PASS = Game.parse("d3c3b3b2f5d6d7a3a1c1").position();

  /** Black must pass, and loses by 24. */
  public static final Position LATE_PASS =
      Position.parse("OOO-----OOX-XXXOOOXXXXXOOOXOXXXOOXXOXXXOXXXOOOXOOXXXOOOOOOOOOOOO X");

  /** b1 0, e1 -6, h7 -10, h6 -16. */
  public static final Position ONLY_DRAW =
      Position.parse("X-OX-OOOXXOOOOOOXOOXOOOOX-OOXOOOXXOXOXXOXXXOXXX-OXOXXXO-OXXXXOOO O");

  /** a8 +16 through a pass, d8 -6, h8 -6, g8 -8, h4 -10. */
  public static final Position ONLY_WIN =
      Position.parse("XXXXXXXOXXXXXXXXXOXXXOXXOOOXOXX-OOXOXXXXOOOOOOXXXOOXXXXX-XO-XX-- O");

  /** e1 +2, d2 -2, h2 -4, c2 -12, d1 -22, e8 -22. */
  public static final Position SIX_MOVES =
      Position.parse("OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X");

  /** Problem 40 of the French Othello federation: a2 wins by 38, with 20 squares empty. */
  public static final Position FFO_40 =
      Position.parse("O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X");

  /** Two moves into its best line: c1 wins by 38, with 18 squares empty. */
  public static final Position AFTER_FFO_40 = FFO_40.play(Move.parse("a2")).play(Move.parse("b1"));

  /** Ends 21 to 0 on the board. */
  public static final Game WIPE_OUT = Game.parse("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2");

  /** Ends 55 to 9, after five passes. */
  public static final Game FIVE_PASSES =
      Game.parse(
          "c4e3f4c3f5g4e2f2b2b4g3c2a4g5d2a2c1h4h5c5b5d6e7g6e6a5c6h6g1e1f6c7d3g7a6b1b6e8b3a7a1d7"
              + "g2h2d1b7f8a3c8d8a8g8b8f1f3h7f7h8h3h1");

  /** Far too early to solve. */
  public static final Position MIDGAME = FIVE_PASSES.positions().get(20);

  public static final Evaluator HEURISTIC = Evaluators.load("heuristic");

  private Known() {}

  static List<Algorithm> algorithms() {
    List<Algorithm> all = new ArrayList<>(evaluating());
    all.add(Algorithm.mctsRollouts());
    return all;
  }

  static List<Algorithm> evaluating() {
    return List.of(
        Algorithm.minimax(),
        Algorithm.alphaBeta(),
        Algorithm.iterativeDeepening(),
        Algorithm.mcts());
  }

  /** Iterative deepening with the heuristic evaluator. */
  public static Engine engine() {
    return engine(Algorithm.iterativeDeepening());
  }

  public static Engine engine(Algorithm algorithm) {
    return engine(algorithm, HEURISTIC);
  }

  public static Engine engine(Algorithm algorithm, Evaluator evaluator) {
    return Engine.builder().algorithm(algorithm).evaluator(evaluator).build();
  }

  /** The positions of a random game, but for the finished one. */
  public static List<Position> randomGame(long seed) {
    Random random = new Random(seed);
    List<Position> positions = new ArrayList<>();
    for (Position position = Position.initial(); !position.isOver(); ) {
      positions.add(position);
      List<Move> moves = position.legalMoves();
      position = position.play(moves.get(random.nextInt(moves.size())));
    }
    return positions;
  }

  /** Unbalanced, and far quicker to make than a match's own. */
  public static Openings randomOpenings(int count) {
    Random random = new Random(1);
    List<Game> openings = new ArrayList<>();
    while (openings.size() < count) {
      Game game = Game.parse("f5");
      while (game.moves().size() < 6) {
        game = game.play(Players.random().choose(game.position(), random));
      }
      openings.add(game);
    }
    return Openings.shuffled(openings);
  }

  /** The position at the end of a line. */
  public static Position after(Position start, List<Move> line) {
    Position position = start;
    for (Move move : line) {
      position = position.play(move);
    }
    return position;
  }
}
