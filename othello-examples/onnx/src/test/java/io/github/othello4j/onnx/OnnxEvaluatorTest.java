package io.github.othello4j.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnnxEvaluatorTest {
  /** White moves, with a disc on d4 against four. */
  private static final Position AFTER_F5 = Game.parse("f5").position();

  @TempDir Path folder;

  private Path model() throws IOException {
    return new LinearModel().write(folder.resolve("model.onnx"));
  }

  @Test
  void theTensorsAreLaidOutAsDocumented() throws Exception {
    double[] priors = new double[64];
    try (OnnxEvaluator evaluator = OnnxEvaluator.load(model())) {
      evaluator
          .openSession(BoardShape.STANDARD)
          .priors(AFTER_F5.mover(), AFTER_F5.opponent(), AFTER_F5.sideToMove(), priors);

      assertThat(evaluator.evaluate(AFTER_F5)).isEqualTo(Square.D4.index() - 4);
      assertThat(evaluator.evaluate(Position.initial()))
          .isEqualTo(Square.D5.index() + Square.E4.index() - 2);
    }
    double[] expected = new double[64];
    expected[Square.F6.index()] = 1;
    expected[Square.D6.index()] = Math.exp(-2);
    expected[Square.F4.index()] = Math.exp(-16);
    assertThat(priors).containsExactly(expected, within(1e-12));
  }

  @Test
  void batchesGiveTheSearchOfSingleCalls() throws Exception {
    try (OnnxEvaluator evaluator = OnnxEvaluator.load(model())) {
      Engine.Builder builder =
          Engine.builder().algorithm(Algorithm.mcts(MctsOptions.defaults().withBatchSize(16)));

      SearchResult batched =
          builder.evaluator(evaluator).build().search(AFTER_F5, Limits.nodes(500));
      SearchResult single =
          builder.evaluator(new OneByOne(evaluator)).build().search(AFTER_F5, Limits.nodes(500));

      assertThat(batched.moves()).isEqualTo(single.moves());
      assertThat(batched.visits()).isEqualTo(single.visits());
    }
  }

  /** A model without its batches. */
  private record OneByOne(Evaluator model) implements Evaluator {
    @Override
    public double evaluate(Position position) {
      return model.evaluate(position);
    }

    @Override
    public EvaluatorSession openSession(BoardShape shape) {
      EvaluatorSession session = model.openSession(shape);
      return new EvaluatorSession() {
        @Override
        public double evaluate(long mover, long opponent, Side side) {
          return session.evaluate(mover, opponent, side);
        }

        @Override
        public void priors(long mover, long opponent, Side side, double[] weights) {
          session.priors(mover, opponent, side, weights);
        }
      };
    }
  }

  @Test
  void serviceLoaderFindsTheModelThatThePropertyNames() throws Exception {
    assertThatThrownBy(() -> Evaluators.load("onnx"))
        .isInstanceOf(EvaluatorException.class)
        .hasMessageContaining("-Dothello.onnx.model=FILE");

    System.setProperty(OnnxProvider.PROPERTY, model().toString());
    try (OnnxEvaluator evaluator = (OnnxEvaluator) Evaluators.load("onnx")) {
      assertThat(evaluator.evaluate(AFTER_F5)).isEqualTo(Square.D4.index() - 4);
      assertThat(evaluator.supports(BoardShape.of(6, 6))).isFalse();
    } finally {
      System.clearProperty(OnnxProvider.PROPERTY);
    }
  }

  @Test
  void aModelOfAnotherShapeIsRefusedWithBothShapes() throws IOException {
    Map<String, Consumer<LinearModel>> mistakes =
        Map.of(
            "takes x float[N, 2, 8, 8]", model -> model.input = "x",
            "takes board float[N, 3, 8, 8]", model -> model.planes = 3,
            "takes board float[1, 2, 8, 8]", model -> model.batch = 1,
            "gives value float[3, 3]", model -> model.values = 3,
            "and policy float[3, 65]", model -> model.moves = 65,
            "and logits float[3, 64]", model -> model.policy = "logits");

    for (var mistake : mistakes.entrySet()) {
      LinearModel model = new LinearModel();
      mistake.getValue().accept(model);
      Path file = model.write(folder.resolve("wrong.onnx"));

      assertThatIOException()
          .isThrownBy(() -> OnnxEvaluator.load(file))
          .withMessageContainingAll("wrong.onnx", "must be", mistake.getKey());
    }
  }

  @Test
  void aFileThatIsMissingOrNoModelIsNamed() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "no model");

    for (String name : new String[] {"absent.onnx", "notes.txt"}) {
      assertThatIOException()
          .isThrownBy(() -> OnnxEvaluator.load(folder.resolve(name)))
          .withMessageContaining("cannot use the model " + folder.resolve(name));
    }
  }
}
