package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class MctsBatchTest {
  /** The bundled network as a model that answers only in batches, and records them. */
  private static final class Model implements Evaluator, EvaluatorSession {
    final List<Position> asked = new ArrayList<>();
    final List<Integer> counts = new ArrayList<>();
    Consumer<double[]> afterBatch = values -> {};
    private final EvaluatorSession network =
        PatternNetwork.bundled().openSession(Position.initial().shape());

    @Override
    public double evaluate(Position position) {
      throw new AssertionError("asked outside a batch");
    }

    @Override
    public double evaluate(long mover, long opponent, Side side) {
      throw new AssertionError("asked outside a batch");
    }

    @Override
    public void priors(long mover, long opponent, Side side, double[] weights) {
      throw new AssertionError("asked again for priors");
    }

    @Override
    public EvaluatorSession openSession(BoardShape shape) {
      return this;
    }

    @Override
    public void evaluateBatch(
        int count, long[] movers, long[] others, Side[] sides, double[] values, double[][] priors) {
      counts.add(count);
      for (int i = 0; i < count; i++) {
        assertThat(Bitboards.moves(movers[i], others[i])).isNotZero();
        assertThat(priors[i]).isEqualTo(new double[64]);
        asked.add(Position.of(movers[i], others[i], sides[i], Position.initial().shape()));
        values[i] = network.evaluate(movers[i], others[i], sides[i]);
        network.priors(movers[i], others[i], sides[i], priors[i]);
      }
      afterBatch.accept(values);
    }
  }

  private static Engine.Builder builder(int batchSize) {
    return Engine.builder()
        .algorithm(Algorithm.mcts(MctsOptions.defaults().withBatchSize(batchSize)));
  }

  private static long totalVisits(SearchResult result) {
    return result.visits().values().stream().mapToLong(Long::longValue).sum();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 64})
  void aModelIsAskedOnceAboutAPositionAndGivesTheSearchOfSingleCalls(int batchSize) {
    for (Position position : List.of(Position.initial(), Known.randomGame(4).get(50))) {
      for (Limits limits : List.of(Limits.nodes(1000), Limits.depth(2))) {
        Model model = new Model();

        SearchResult result = builder(batchSize).evaluator(model).build().search(position, limits);

        SearchResult single = builder(batchSize).build().search(position, limits);
        assertThat(result.moves()).isEqualTo(single.moves());
        assertThat(result.visits()).isEqualTo(single.visits());
        assertThat(totalVisits(result)).isEqualTo(result.nodes());
        assertThat(new HashSet<>(model.asked)).hasSize(model.asked.size());
        assertThat(model.counts).allMatch(count -> count >= 1 && count <= batchSize);
      }
    }
  }

  @Test
  void batchesFillUpAndKeepToTheNodeLimit() {
    Model model = new Model();

    SearchResult result =
        builder(32).evaluator(model).build().search(Known.MIDGAME, Limits.nodes(1001));

    assertThat(result.nodes()).isEqualTo(1001);
    assertThat(model.asked.size() / model.counts.size()).isGreaterThan(20);
  }

  @Test
  void proofsHoldInBatchesOnAnyNumberOfThreads() {
    for (int seed = 0; seed < 30; seed++) {
      List<Position> game = Known.randomGame(seed);
      Position position = game.get(game.size() - 2 - seed % 7);
      Engine engine = builder(16).threads(1 + seed % 3).build();

      SearchResult result = engine.search(position, Limits.none());

      assertThat(result.stopReason()).isEqualTo(StopReason.SOLVED);
      assertThat(result.score().winChance()).isEqualTo(engine.solve(position).score().winChance());
    }
  }

  @Test
  void aBatchThatIsCancelledLeavesNoVisits() {
    Cancellation stop = new Cancellation();
    Evaluator cancelling =
        new Evaluator() {
          private int expansions;

          @Override
          public double evaluate(Position position) {
            return 0;
          }

          @Override
          public EvaluatorSession openSession(BoardShape shape) {
            return new EvaluatorSession() {
              @Override
              public double evaluate(long mover, long opponent, Side side) {
                return 0;
              }

              @Override
              public void priors(long mover, long opponent, Side side, double[] weights) {
                if (++expansions == 30) {
                  stop.cancel();
                }
              }
            };
          }
        };
    Engine engine = builder(16).evaluator(cancelling).build();

    SearchResult result = engine.search(Known.MIDGAME, Limits.none().withCancellation(stop));

    assertThat(result.stopReason()).isEqualTo(StopReason.CANCELLED);
    assertThat(totalVisits(result)).isEqualTo(result.nodes()).isPositive();
  }

  @Test
  void aFaultInABatchNamesTheEvaluator() {
    Model model = new Model();
    Engine engine = builder(8).evaluator(model).build();

    model.afterBatch = values -> values[3] = Double.NaN;
    assertThatExceptionOfType(EvaluatorException.class)
        .isThrownBy(() -> engine.search(Known.MIDGAME, Limits.nodes(100)))
        .withMessageContainingAll(model.name(), "returned NaN on " + model.asked.get(4));

    model.counts.clear();
    model.afterBatch = values -> assertThat(model.counts).hasSize(1);
    assertThatExceptionOfType(EvaluatorException.class)
        .isThrownBy(() -> engine.search(Known.MIDGAME, Limits.nodes(100)))
        .withMessageContainingAll(model.name(), "threw", "in a batch of");
  }
}
