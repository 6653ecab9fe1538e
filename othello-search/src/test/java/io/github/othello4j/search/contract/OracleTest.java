package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

/** Holds every tuned search to plain minimax, on boards of every size. */
@Tag("kernel")
class OracleTest {
  /** Depends on colour, and is on a scale of its own. */
  private static final Evaluator LOPSIDED =
      p -> (p.hashCode() % 1000) * (p.sideToMove() == Side.BLACK ? 1 : 3.5);

  /** The position of a random game that is nearest to some number of empties, and not over. */
  private static Position position(long seed, int empties) {
    Random random = new Random(seed);
    BoardShape shape =
        random.nextBoolean()
            ? BoardShape.STANDARD
            : BoardShape.of(3 + random.nextInt(6), 3 + random.nextInt(6));
    Square block = Square.of(random.nextInt(shape.columns() - 1), random.nextInt(shape.rows() - 1));
    Position position = Position.initial(shape, block);
    while (position.emptyCount() > empties) {
      List<Move> moves = position.legalMoves();
      Position next = position.play(moves.get(random.nextInt(moves.size())));
      if (next.isOver()) {
        return position(random.nextLong(), empties);
      }
      position = next;
    }
    return position;
  }

  private static Map<Move, Score> scores(SearchResult result) {
    return result.moves().stream().collect(Collectors.toMap(ScoredMove::move, ScoredMove::score));
  }

  private static Engine.Builder builder(Scoring scoring) {
    return Engine.builder().evaluator(Known.HEURISTIC).scoring(scoring);
  }

  @Property(tries = 120, seed = "1")
  void alphaBetaAndDeepeningScoreLikeMinimax(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 50) int empties,
      @ForAll @IntRange(min = 1, max = 4) int depth,
      @ForAll Scoring scoring,
      @ForAll boolean lopsided) {
    Position position = position(seed, empties);
    Engine.Builder builder = builder(scoring).evaluator(lopsided ? LOPSIDED : Known.HEURISTIC);
    Limits limits = Limits.depth(depth);
    SearchResult oracle = builder.algorithm(Algorithm.minimax()).build().analyze(position, limits);

    for (Algorithm algorithm : List.of(Algorithm.alphaBeta(), Algorithm.iterativeDeepening())) {
      Engine engine = builder.algorithm(algorithm).build();
      SearchResult best = engine.search(position, limits);
      assertThat(scores(engine.analyze(position, limits))).isEqualTo(scores(oracle));
      assertThat(best.score())
          .isEqualTo(oracle.score())
          .isEqualTo(scores(oracle).get(best.bestMove()));
    }
  }

  @Property(tries = 12, seed = "1")
  void deeperSearchesScoreLikeAlphaBetaOnAnyThreadsAndTable(
      @ForAll long seed, @ForAll @IntRange(min = 8, max = 24) int empties) {
    Position position = position(seed, empties);
    Engine.Builder builder = builder(Scoring.EMPTIES_TO_WINNER);
    Limits limits = Limits.depth(7);
    Score oracle =
        builder.algorithm(Algorithm.alphaBeta()).build().search(position, limits).score();
    builder.algorithm(Algorithm.iterativeDeepening());

    for (Engine engine : List.of(builder.build(), builder.threads(5).memoryMegabytes(1).build())) {
      var unused = engine.search(position, Limits.depth(3));
      assertThat(engine.search(position, limits).score()).isEqualTo(oracle);
    }
  }

  @Property(tries = 6, seed = "1")
  void threadsThatShareTheOrderingLoseNoMove(
      @ForAll long seed, @ForAll @IntRange(min = 16, max = 20) int empties) {
    Position position = position(seed, empties);
    Engine.Builder builder = builder(Scoring.EMPTIES_TO_WINNER);
    Limits limits = Limits.depth(12);
    SearchResult alone = builder.build().analyze(position, limits);
    SearchResult shared = builder.threads(3).build().analyze(position, limits);

    assertThat(scores(shared)).isEqualTo(scores(alone));
  }

  @Property(tries = 40, seed = "1")
  void theLineOfAnEstimateLeadsToIt(
      @ForAll long seed, @ForAll @IntRange(min = 20, max = 50) int empties) {
    Position position = position(seed, empties);

    SearchResult result = Known.engine().search(position, Limits.depth(5));

    Position leaf = Known.after(position, result.line());
    int sign = leaf.sideToMove() == position.sideToMove() ? 1 : -1;
    double value =
        leaf.isOver()
            ? leaf.margin(leaf.sideToMove())
            : Math.rint(100 * Known.HEURISTIC.evaluate(leaf)) / 100;
    assertThat(Math.abs(result.score().discs() - sign * value)).isLessThan(1e-9);
  }

  @Property(tries = 200, seed = "1")
  void theSolverScoresLikeMinimax(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int empties, @ForAll Scoring scoring) {
    assertSolvesLike(Algorithm.minimax(), position(seed, empties), scoring);
  }

  @Property(tries = 12, seed = "1")
  void theSolversUpperTiersScoreLikeAlphaBeta(
      @ForAll long seed,
      @ForAll @IntRange(min = 9, max = 13) int empties,
      @ForAll Scoring scoring) {
    assertSolvesLike(Algorithm.alphaBeta(), position(seed, empties), scoring);
  }

  private static void assertSolvesLike(Algorithm textbook, Position position, Scoring scoring) {
    SearchResult oracle =
        builder(scoring).algorithm(textbook).build().analyze(position, Limits.depth(64));
    Engine engine = builder(scoring).build();

    SearchResult proof = engine.solve(position);
    Score outcome = engine.solveOutcome(position, Limits.none()).score();
    Move achieving = engine.solveOutcome(position, Limits.none()).bestMove();

    assertThat(scores(engine.analyze(position, Limits.none()))).isEqualTo(scores(oracle));
    assertThat(proof.score()).isEqualTo(oracle.score());
    Position end = Known.after(position, proof.line());
    assertThat(end.isOver()).isTrue();
    assertThat((double) end.margin(position.sideToMove(), scoring))
        .isEqualTo(proof.score().discs());
    assertThat(outcome.kind()).isNotEqualTo(Score.Kind.ESTIMATE);
    assertThat(outcome.winChance())
        .isEqualTo(oracle.score().winChance())
        .isEqualTo(scores(oracle).get(achieving).winChance());
    assertThat(Math.abs(outcome.discs())).isLessThanOrEqualTo(Math.abs(oracle.score().discs()));
  }
}
