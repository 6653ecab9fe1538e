package io.github.othello4j.search.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.variants.PlainBoard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PuzzleFinderTest {
  private static final Engine ENGINE = Engine.create();
  private static final int EMPTIES = 7;
  private static final List<Puzzle> PUZZLES = puzzlesOfRandomGames(BoardShape.STANDARD, 20);

  @Test
  void aPlainAlphaBetaConfirmsEveryMoveOfEverySolution() {
    long holed = BoardShape.of(6, 6).squares() & ~Square.B2.bit();
    List<Puzzle> puzzles = new ArrayList<>(PUZZLES);
    puzzles.addAll(puzzlesOfRandomGames(BoardShape.of(holed).withAnti(true), 10));
    assertThat(puzzles).anyMatch(puzzle -> puzzle.solution().size() >= 5);
    assertThat(puzzles).anyMatch(puzzle -> puzzle.solution().contains(Move.PASS));
    puzzles.forEach(PuzzleFinderTest::confirm);
  }

  @Test
  void aLonePositionIsAPuzzleExactlyIfOneOfThreeOrMoreMovesWinsAndTheRestLose() {
    int found = 0;
    for (int seed = 0; seed < 100; seed++) {
      List<Position> positions = randomGame(BoardShape.of(4, 4), seed).positions();
      Position position = positions.get(Math.min(6, positions.size() - 1));
      Map<Move, Integer> scores = plainScores(position);
      boolean expected = scores.size() >= 3 && hasOnlyWin(scores);
      assertThat(finder().find(Game.from(position))).hasSize(expected ? 1 : 0);
      found += expected ? 1 : 0;
    }
    assertThat(found).isGreaterThan(3);
  }

  @Test
  void aFinderGivesNoPositionTwiceHoweverItIsTurnedOrColoured() {
    Position position = PUZZLES.get(0).position();
    PuzzleFinder finder = finder();
    assertThat(finder.find(Game.from(position))).hasSize(1);
    Position swapped =
        Position.of(
            position.mover(),
            position.opponent(),
            position.sideToMove().opponent(),
            position.shape());
    for (Symmetry symmetry : Symmetry.values()) {
      assertThat(finder.find(Game.from(swapped.transform(symmetry)))).isEmpty();
      assertThat(finder().find(Game.from(swapped.transform(symmetry)))).hasSize(1);
    }
  }

  @Test
  void theRestOfASolutionIsNotAnotherPuzzle() {
    for (Puzzle puzzle : PUZZLES) {
      Game solved = Game.from(puzzle.position());
      for (Move move : puzzle.solution()) {
        solved = solved.play(move);
      }
      assertThat(finder().find(solved)).containsExactly(puzzle);
    }
  }

  @Test
  void theEvaluatorDoesNotChangeAPuzzle() {
    Engine other = Engine.builder().evaluator(Evaluators.load("mobility")).build();
    for (Puzzle puzzle : PUZZLES) {
      assertThat(PuzzleFinder.of(other, EMPTIES).find(Game.from(puzzle.position())))
          .containsExactly(puzzle);
    }
  }

  @Test
  void itsOwnGamesFollowTheSeed() {
    Position start = Position.initial(BoardShape.of(6, 6));
    List<List<Puzzle>> runs = List.of(new ArrayList<>(), new ArrayList<>());
    for (List<Puzzle> run : runs) {
      PuzzleFinder finder = finder();
      for (int seed = 0; seed < 8; seed++) {
        run.addAll(finder.findInOwnGame(start, seed));
      }
    }
    assertThat(runs.get(0)).hasSizeGreaterThan(1).isEqualTo(runs.get(1));
  }

  @Test
  void atItsDifficultyHalfOfThePlayersPlayTheWholeSolution() {
    HumanModel model = HumanModel.bundled();
    int inside = 0;
    for (Puzzle puzzle : PUZZLES) {
      int rating = puzzle.difficulty(ENGINE, model).getAsInt();
      if (rating > model.minRating() && rating < model.maxRating()) {
        double chance = 1;
        Position at = puzzle.position();
        for (int ply = 0; ply < puzzle.solution().size(); ply++) {
          Move move = puzzle.solution().get(ply);
          chance *= ply % 2 == 0 ? model.probabilities(ENGINE, at, rating).get(move) : 1;
          at = at.play(move);
        }
        assertThat(chance).isBetween(0.5, 0.52);
        inside++;
      }
    }
    assertThat(inside).isGreaterThan(2);
  }

  @Test
  void anInterruptedFinderGivesNothingUnproven() {
    Game game = randomGame(BoardShape.STANDARD, 1);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> PuzzleFinder.of(ENGINE, 24).find(game))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  private static void confirm(Puzzle puzzle) {
    Position at = puzzle.position();
    assertThat(at.emptyCount()).isLessThanOrEqualTo(EMPTIES);
    assertThat(puzzle.record().moveScores()).isEqualTo(plainScores(at));
    Map<Move, Integer> scores = Map.of();
    for (Move move : puzzle.solution()) {
      boolean solvers = at.sideToMove() == puzzle.position().sideToMove();
      scores = plainScores(at);
      assertThat(scores).containsEntry(move, solvers ? puzzle.score() : -puzzle.score());
      assertThat(!solvers || hasOnlyWin(scores)).as("%s in %s", move, puzzle).isTrue();
      at = at.play(move);
    }
    assertThat(puzzle.solution().size()).isOdd();
    assertThat(scores).as("the last choice of %s", puzzle).hasSizeGreaterThan(1);
  }

  private static boolean hasOnlyWin(Map<Move, Integer> scores) {
    List<Integer> notLost = scores.values().stream().filter(score -> score >= 0).toList();
    return notLost.size() == 1 && notLost.get(0) > 0;
  }

  private static Map<Move, Integer> plainScores(Position position) {
    Map<Move, Integer> scores = new HashMap<>();
    for (Move move : position.legalMoves()) {
      String next = position.play(move).toString();
      PlainBoard board =
          new PlainBoard(next.substring(0, 64), next.charAt(65), position.shape().isAnti());
      scores.put(move, -board.solve(true, -65, 65));
    }
    return scores;
  }

  private static List<Puzzle> puzzlesOfRandomGames(BoardShape shape, int least) {
    PuzzleFinder finder = finder();
    List<Puzzle> puzzles = new ArrayList<>();
    for (int seed = 0; seed < 500 && puzzles.size() < least; seed++) {
      puzzles.addAll(finder.find(randomGame(shape, seed)));
    }
    assertThat(puzzles).hasSizeGreaterThanOrEqualTo(least);
    return puzzles;
  }

  private static Game randomGame(BoardShape shape, int seed) {
    Random random = new Random(seed);
    Game game = Game.from(Position.initial(shape));
    while (!game.position().isOver()) {
      List<Move> moves = game.position().legalMoves();
      game = game.play(moves.get(random.nextInt(moves.size())));
    }
    return game;
  }

  private static PuzzleFinder finder() {
    return PuzzleFinder.of(ENGINE, EMPTIES);
  }
}
