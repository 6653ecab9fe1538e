package io.github.othello4j.search.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantRulesTest {
  private static Engine.Builder engine(Scoring scoring) {
    return Engine.builder().evaluator(Evaluators.load("heuristic")).scoring(scoring);
  }

  /** A rectangle anywhere, with up to 12 holes that may come in mirrored pairs. */
  private static PlainBoard randomStart(Random random) {
    int columns = 8 - random.nextInt(2) * random.nextInt(3);
    int rows = random.nextBoolean() ? columns : 8;
    int left = random.nextInt(9 - columns);
    int top = random.nextInt(9 - rows);
    char[] cells = "#".repeat(64).toCharArray();
    for (int i = 0; i < columns * rows; i++) {
      cells[8 * (top + i / columns) + left + i % columns] = '-';
    }
    int mirror = random.nextInt(4);
    for (int pairs = random.nextInt(7); pairs > 0; pairs--) {
      int x = random.nextInt(columns);
      int y = random.nextInt(rows);
      cells[8 * (top + y) + left + x] = '#';
      int[][] twins = {
        {random.nextInt(columns), random.nextInt(rows)},
        {columns - 1 - x, y},
        {columns - 1 - x, rows - 1 - y},
        {y % columns, x}
      };
      cells[8 * (top + twins[mirror][1]) + left + twins[mirror][0]] = '#';
    }
    int block = 8 * (top + rows / 2 - 1) + left + columns / 2 - 1;
    cells[block] = cells[block + 9] = 'O';
    cells[block + 1] = cells[block + 8] = 'X';
    return new PlainBoard(new String(cells), 'X', random.nextBoolean());
  }

  /** The positions of a random game in which the side to move can place a disc. */
  private static List<PlainBoard> randomGame(long seed) {
    Random random = new Random(seed);
    List<PlainBoard> boards = new ArrayList<>();
    PlainBoard board = randomStart(random);
    while (!board.moves().isEmpty()) {
      boards.add(board);
      board = board.play(board.moves().get(random.nextInt(board.moves().size())));
      board = board.moves().isEmpty() ? board.pass() : board;
    }
    return boards;
  }

  @Property(tries = 60, seed = "1")
  void movesFlipsAndSymmetriesEqualThePlainRules(@ForAll long seed) {
    for (PlainBoard plain : randomGame(seed)) {
      Position position = Position.parse(plain.toString());
      assertThat(position).hasToString(plain.toString());
      assertThat(position.legalMoves().stream().map(move -> move.square().index()))
          .isEqualTo(plain.moves());
      for (Move move : position.legalMoves()) {
        assertThat(position.play(move)).hasToString(plain.play(move.square().index()).toString());
      }
      if (position.emptyCount() % 8 == 0) {
        assertThat(position.shape().symmetries().stream().map(s -> "" + position.transform(s)))
            .containsExactlyInAnyOrderElementsOf(plain.images().stream().map(b -> "" + b).toList());
      }
    }
  }

  @Property(tries = 100, seed = "2")
  void cornersAndStableDiscsAreNeverFlipped(@ForAll long seed) {
    Set<Integer> stable = new HashSet<>();
    for (PlainBoard plain : randomGame(seed)) {
      Position position = Position.parse(plain.toString());
      Square.listOf(position.shape().corners()).forEach(square -> stable.add(square.index()));
      position.stableSquares(position.sideToMove().opponent()).forEach(s -> stable.add(s.index()));
      plain.moves().forEach(move -> assertThat(plain.flips(move)).noneMatch(stable::contains));
    }
  }

  @Property(tries = 120, seed = "3")
  void exactScoresEqualThePlainRules(@ForAll long seed, @ForAll Scoring scoring) {
    List<PlainBoard> game = randomGame(seed);
    for (int back : new int[] {1, 2, 4, 8}) {
      if (game.size() >= back && game.get(game.size() - back).count('-') <= 9) {
        PlainBoard plain = game.get(game.size() - back);
        Score score = engine(scoring).build().solve(Position.parse(plain.toString())).score();
        assertThat(score.discs())
            .as("%s", plain)
            .isEqualTo(plain.solve(scoring == Scoring.EMPTIES_TO_WINNER, -65, 65));
      }
    }
  }

  @Property(tries = 8, seed = "4")
  void theSolversTopTierEqualsAlphaBeta(@ForAll long seed, @ForAll Scoring scoring) {
    Engine textbook = engine(scoring).algorithm(Algorithm.alphaBeta()).build();
    for (PlainBoard plain : randomGame(seed)) {
      if (plain.count('-') == 13) {
        Position position = Position.parse(plain.toString());
        assertThat(engine(scoring).build().solve(position).score().discs())
            .as("%s", plain)
            .isEqualTo(textbook.search(position, Limits.depth(13)).score().discs());
      }
    }
  }

  @Test
  void everyAlgorithmScoresAnAntiGameForTheSideWithFewerDiscs() {
    List<PlainBoard> game = randomGame(5);
    PlainBoard late = game.get(game.size() - 5);
    PlainBoard plain = new PlainBoard(late.cells(), late.side(), true);
    int margin = plain.solve(true, -65, 65);
    assertThat(margin).isNotZero();
    for (Algorithm algorithm :
        List.of(
            Algorithm.minimax(),
            Algorithm.alphaBeta(),
            Algorithm.iterativeDeepening(),
            Algorithm.mcts())) {
      Engine engine = engine(Scoring.EMPTIES_TO_WINNER).algorithm(algorithm).build();
      Move best =
          engine
              .search(Position.parse(plain.toString()), Limits.nodes(20_000).withDepth(12))
              .bestMove();
      assertThat(-plain.play(best.square().index()).solve(true, -65, 65))
          .as("%s", algorithm)
          .isEqualTo(margin);
    }
  }

  /** Too far from the end for a proof, so only the random games tell the goal. */
  @Test
  void rolloutsTakeACornerForABurdenInAnti() {
    Engine engine = Engine.builder().algorithm(Algorithm.mctsRollouts()).build();
    BoardShape shape = BoardShape.of(6, 6);
    Position ordinary = Position.initial(shape).withHandicap(Side.BLACK, 4);
    Position anti = Position.parse(ordinary + " anti");

    assertThat(engine.search(ordinary, Limits.nodes(300)).score().winChance()).isGreaterThan(0.7);
    assertThat(engine.search(anti, Limits.nodes(300)).score().winChance()).isLessThan(0.3);
  }

  @ParameterizedTest
  @CsvSource({
    "4, 4, false, DISC_COUNT, -8",
    "4, 4, false, EMPTIES_TO_WINNER, -10",
    "4, 4, true, DISC_COUNT, 3",
    "4, 4, true, EMPTIES_TO_WINNER, 4",
    "4, 6, false, DISC_COUNT, 16",
    "4, 6, true, DISC_COUNT, 0"
  })
  void rectanglesHaveTheirKnownResults(
      int columns, int rows, boolean anti, Scoring scoring, int margin) {
    Position start = Position.initial(BoardShape.of(columns, rows).withAnti(anti));
    assertThat(engine(scoring).build().solve(start).score().discs()).isEqualTo(margin);
  }

  /** Solved by y-tetsu, for the project reversi. */
  @ParameterizedTest
  @CsvSource({
    "'--####-----##---##----#####OX######XO#####----##---##-----####-- X', 1",
    "'###########--######--####--OX--##--XO--####--######--########### X', -4",
    "'##########--######-----###-OX--##--XO-###-----######--########## X', 6",
    "'##################----####-OX-####-XO-####----################## X', -8",
    "'##################----####-XX-####-OO-####----################## X', -3",
    "'#################------##--OX--##--XO--##-#--#-##-####-######### X', 13"
  })
  void boardsWithHolesHaveTheirKnownResults(String start, int margin) {
    Engine engine = engine(Scoring.DISC_COUNT).build();
    assertThat(engine.solve(Position.parse(start)).score().discs()).isEqualTo(margin);
  }
}
