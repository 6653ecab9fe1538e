package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class PlugInsTest {
  /** A named evaluator with any values, scale and priors. */
  private record PlugIn(Evaluator values, double unitsPerDisc, Consumer<double[]> priors)
      implements Evaluator {
    PlugIn(Evaluator values) {
      this(values, 1, weights -> Arrays.fill(weights, 1));
    }

    @Override
    public double evaluate(Position position) {
      return values.evaluate(position);
    }

    @Override
    public String name() {
      return "my-plug-in";
    }

    @Override
    public EvaluatorSession openSession(BoardShape shape) {
      return new EvaluatorSession() {
        @Override
        public double evaluate(long mover, long opponent, Side side) {
          return values.evaluate(Position.of(mover, opponent, side, shape));
        }

        @Override
        public void priors(long mover, long opponent, Side side, double[] weights) {
          priors.accept(weights);
        }
      };
    }
  }

  private static final Evaluator GREEDY = p -> p.moverCount() - p.opponentCount();

  private static SearchResult search(Algorithm algorithm, Evaluator evaluator) {
    return Known.engine(algorithm, evaluator).search(Known.MIDGAME, Limits.depth(2));
  }

  private static SearchResult searchWithPriors(Consumer<double[]> priors) {
    return search(Algorithm.mcts(), new PlugIn(GREEDY, 1, priors));
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void aValueThatIsNotFiniteNamesTheEvaluator(Algorithm algorithm) {
    for (double bad :
        new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
      assertThatExceptionOfType(EvaluatorException.class)
          .isThrownBy(() -> search(algorithm, new PlugIn(position -> bad)))
          .withMessageContaining("my-plug-in returned " + bad);
    }
  }

  @Test
  void aThrowAboutTheBoardNamesTheEvaluator() {
    Evaluator unsure =
        new Evaluator() {
          @Override
          public double evaluate(Position position) {
            return 0;
          }

          @Override
          public boolean supports(BoardShape shape) {
            throw new IllegalStateException("broken");
          }
        };

    assertThatExceptionOfType(EvaluatorException.class)
        .isThrownBy(() -> search(Algorithm.iterativeDeepening(), unsure))
        .withMessageContainingAll(unsure.name(), "broken", "8x8");
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void aThrowOnAnyThreadNamesTheEvaluatorAndSpoilsNothing(Algorithm algorithm) {
    RuntimeException fault = new IllegalStateException("broken");
    for (int threads = 1; threads <= 3; threads++) {
      Evaluator failing =
          new Tripwire(
              5000,
              () -> {
                throw fault;
              });
      Engine engine =
          Engine.builder()
              .algorithm(algorithm)
              .evaluator(new PlugIn(failing))
              .threads(threads)
              .build();

      assertThatExceptionOfType(EvaluatorException.class)
          .isThrownBy(() -> engine.search(Known.MIDGAME, Limits.none()))
          .withMessageContaining("my-plug-in threw")
          .withCause(fault);
      assertThat(engine.solve(Known.SIX_MOVES).moves()).hasToString("[e1 +2]");
    }
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void hugeValuesKeepTheirOrderAndStayEstimates(Algorithm algorithm) {
    Move favourite = Known.MIDGAME.legalMoves().get(3);
    Position goal = Known.MIDGAME.play(favourite);
    for (double huge : new double[] {1e3, 1e9, Double.MAX_VALUE}) {
      SearchResult result =
          Known.engine(algorithm, p -> p.equals(goal) ? -huge : huge)
              .search(Known.MIDGAME, Limits.depth(1));

      assertThat(result.bestMove()).isEqualTo(favourite);
      assertThat(result.score().discs()).isFinite().isPositive();
      assertThat(result.score().kind()).isEqualTo(Score.Kind.ESTIMATE);
      assertThat(search(algorithm, p -> p.moverCount() % 2 == 0 ? huge : -huge).score().discs())
          .isFinite();
    }
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void estimatesAreDividedByTheUnitsOfADisc(Algorithm algorithm) {
    Evaluator thousands = new PlugIn(p -> 1000 * GREEDY.evaluate(p), 1000, weights -> {});

    assertThat(search(algorithm, thousands).score()).isEqualTo(search(algorithm, GREEDY).score());
    assertThatExceptionOfType(EvaluatorException.class)
        .isThrownBy(() -> search(algorithm, new PlugIn(GREEDY, 0, weights -> {})))
        .withMessageContaining("my-plug-in has 0.0 units a disc");
  }

  @Test
  void anExactScoreDoesNotDependOnTheEvaluator() {
    Position position = Known.randomGame(5).get(47);
    Score truth = Known.engine().solve(position).score();

    for (Evaluator odd : List.<Evaluator>of(p -> 0, p -> 1e15 * (p.hashCode() % 7))) {
      assertThat(Known.engine(Algorithm.iterativeDeepening(), odd).solve(position).score())
          .isEqualTo(truth);
    }
  }

  @Test
  void priorsThatAreZeroOrHugeOrOnIllegalSquaresCountAsEqual() {
    SearchResult equal = searchWithPriors(weights -> Arrays.fill(weights, 1));

    for (Consumer<double[]> priors :
        List.<Consumer<double[]>>of(
            weights -> {},
            weights -> Arrays.fill(weights, Double.MAX_VALUE),
            weights -> weights[Square.D4.index()] = 5,
            weights -> weights[Square.D4.index()] = Double.NaN)) {
      SearchResult result = searchWithPriors(priors);
      assertThat(result.line()).isEqualTo(equal.line());
      assertThat(result.score()).isEqualTo(equal.score());
    }
  }

  @Test
  void priorsDecideBetweenMovesOfEqualValue() {
    for (Move move : Known.MIDGAME.legalMoves()) {
      Evaluator partial = new PlugIn(p -> 0, 1, weights -> weights[move.square().index()] = 1);

      assertThat(search(Algorithm.mcts(), partial).bestMove()).isEqualTo(move);
    }
  }

  @Test
  void aMoveWithNoPriorIsStillTriedInTheEnd() {
    Position position = Known.WIPE_OUT.undo().position();
    Consumer<double[]> priors =
        weights -> {
          Arrays.fill(weights, 1);
          weights[Square.G2.index()] = 0;
        };
    Engine engine = Known.engine(Algorithm.mcts(), new PlugIn(GREEDY, 1, priors));

    assertThat(engine.search(position, Limits.depth(1)).bestMove()).hasToString("g2");
  }

  @Test
  void badPriorsNameTheEvaluator() {
    for (Consumer<double[]> priors :
        List.<Consumer<double[]>>of(
            weights -> Arrays.fill(weights, Double.NaN),
            weights -> Arrays.fill(weights, -1),
            weights -> weights[64] = 1)) {
      assertThatExceptionOfType(EvaluatorException.class)
          .isThrownBy(() -> searchWithPriors(priors))
          .withMessageContaining("my-plug-in");
    }
  }
}
