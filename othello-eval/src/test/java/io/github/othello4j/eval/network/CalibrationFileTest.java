package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users keep files such as these resources, so never write them anew. */
class CalibrationFileTest {
  private static byte[] resource(String name) throws IOException {
    try (InputStream in = CalibrationFileTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static Evaluator network(byte[] file) throws IOException {
    return Evaluators.load(new ByteArrayInputStream(file));
  }

  @Test
  void aCalibrationOfVersionOneStillGivesTheSameNumbers() throws IOException {
    Calibration calibration =
        Calibration.load(new ByteArrayInputStream(resource("version-1.calibration")));

    assertThat(calibration.shape()).isEqualTo(BoardShape.of(4, 4));
    assertThat(calibration.discs(3, 8)).isEqualTo(7.028959409288853);
    assertThat(calibration.meanError(10, 0, 4)).isEqualTo(0.394777777777778);
    assertThat(calibration.deviation(10, 0, 4)).isEqualTo(11.213724625966256);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pattern", "dense"})
  void aNetworkOfVersionTwoHasItsCalibrationAndOneOfVersionOneHasNone(String kind)
      throws IOException {
    Evaluator first = network(resource(kind + "-version-1.net"));
    Evaluator second = network(resource(kind + "-version-2.net"));
    Position position = Game.parse("f5d6c3").position();

    assertThat(first.calibration(BoardShape.STANDARD)).isEmpty();
    assertThat(second.calibration(BoardShape.STANDARD).orElseThrow().deviation(30, 2, 6))
        .isEqualTo(2.952560540963396);
    assertThat(second.evaluate(position)).isEqualTo(first.evaluate(position));
  }

  @Test
  void aDenseNetworkSavesItsCalibrationAndAMutantHasNone() throws IOException {
    byte[] file = resource("dense-version-2.net");
    DenseNetwork network = (DenseNetwork) network(file);
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    network.save(saved);

    assertThat(saved.toByteArray()).isEqualTo(file);
    assertThat(network.mutate(1, 0.1).calibration(BoardShape.STANDARD)).isEmpty();
  }

  @Test
  void nonsenseUnderAGoodChecksumIsRefused() throws IOException {
    ByteBuffer falling = FileContainer.buffer(64).putInt(3).putInt(3).putInt(2);
    falling.putDouble(0).putDouble(1).putDouble(1).putDouble(0);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    FileContainer.CALIBRATION.write(falling, 1, file);

    assertThatThrownBy(() -> Calibration.load(new ByteArrayInputStream(file.toByteArray())))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("does not rise");
  }
}
