package io.github.othello4j.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import ai.onnxruntime.OrtSession;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The runtime's objects throw IllegalStateException once they are closed. */
class NativeMemoryTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameAModel() throws IOException {
    file = new LinearModel().write(folder.resolve("model.onnx"));
    System.setProperty(OnnxProvider.PROPERTY, file.toString());
  }

  @AfterEach
  void forgetIt() {
    System.clearProperty(OnnxProvider.PROPERTY);
  }

  @Test
  void theOptionsLiveAsLongAsTheSession() throws Exception {
    OnnxEvaluator evaluator = OnnxEvaluator.load(file);

    assertThat(evaluator.model.options.getConfigEntries()).isEmpty();
    evaluator.close();
    assertThatIllegalStateException().isThrownBy(evaluator.model.options::getConfigEntries);
  }

  @Test
  void aLoadThatThrowsClosesItsSession() {
    List<OrtSession> opened = new ArrayList<>();
    Model.Check failing =
        session -> {
          opened.add(session);
          throw new IllegalArgumentException("an unknown type");
        };

    assertThatIOException().isThrownBy(() -> Model.open(file, failing));
    assertThatIllegalStateException().isThrownBy(opened.get(0)::getInputNames);
  }

  @Test
  void theProvidersEvaluatorsShareASessionUntilTheLastIsClosed() throws Exception {
    OnnxEvaluator first = (OnnxEvaluator) Evaluators.load("onnx");
    OnnxEvaluator second = (OnnxEvaluator) Evaluators.load("onnx");
    double value = first.evaluate(Position.initial());

    assertThat(second.model.session).isSameAs(first.model.session);
    first.close();
    first.close();
    assertThat(second.evaluate(Position.initial())).isEqualTo(value);
    second.close();
    assertThatIllegalStateException().isThrownBy(second.model.session::getInputNames);
    try (OnnxEvaluator third = (OnnxEvaluator) Evaluators.load("onnx")) {
      assertThat(third.evaluate(Position.initial())).isEqualTo(value);
    }
  }
}
