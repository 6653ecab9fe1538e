package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.internal.io.FileContainer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DenseFileTest {
  private static final Position POSITION = Game.parse("f5d6c3").position();

  @TempDir Path folder;

  @Test
  void bothKindsOfInputsComeBackEqual() throws IOException {
    Path file = folder.resolve("dense.net");
    for (DenseNetwork network :
        List.of(DenseNetwork.random(1), DenseNetwork.randomOnDigits(1, 5, 3))) {
      network.save(file);
      assertThat(DenseNetwork.load(file)).isEqualTo(network);
      assertThat(Evaluators.load(file)).isEqualTo(network);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      network.save(out);
      assertThat(file).hasBinaryContent(out.toByteArray());
      assertThat(Evaluators.load(new ByteArrayInputStream(out.toByteArray()))).isEqualTo(network);
    }
  }

  /** Users keep such files, so never write this one anew. */
  @Test
  @Tag("kernel")
  void aFileOfVersionOneStillGivesTheSameValue() throws IOException {
    try (InputStream in = DenseFileTest.class.getResourceAsStream("dense-version-1.net")) {
      Evaluator network = Evaluators.load(in);
      assertThat(network.name()).isEqualTo("dense 64-8-2-1");
      assertThat(network.evaluate(POSITION)).isEqualTo(-1.8734822273254395);
    }
  }

  @Test
  void anyChangedByteOrShortenedFileIsRefused() throws IOException {
    Path file = folder.resolve("dense.net");
    DenseNetwork.random(1).save(file);
    byte[] whole = Files.readAllBytes(file);
    for (int i = 0; i < whole.length; i++) {
      byte[] changed = whole.clone();
      changed[i] ^= 4;
      assertRefused(changed, "the stream");
      assertRefused(Arrays.copyOf(whole, i), "the stream");
    }
    whole[8] = 3;
    assertRefused(whole, "format version 3");
  }

  @Test
  void nonsenseUnderAGoodChecksumIsRefused() throws IOException {
    assertRefused(framed(FileContainer.DENSE_NETWORK, 7, 0), "kind of inputs");
    assertRefused(framed(FileContainer.DENSE_NETWORK, 0, -1), "-1 hidden layers");
    assertRefused(framed(FileContainer.DENSE_NETWORK, 0, 1, 1 << 30), "units");
    assertRefused(framed(FileContainer.DENSE_NETWORK, 0, 1, 4), "shorter");
    assertRefused(
        framed(FileContainer.DENSE_NETWORK, 0, 0, Float.floatToIntBits(Float.NaN)), "NaN");
    assertRefused(framed(FileContainer.SAMPLES, 0), "not a network");
  }

  @Test
  void errorsNameTheFile() throws IOException {
    Path text = Files.writeString(folder.resolve("notes.txt"), "f5d6c3");
    for (Path wrong : List.of(text, folder, folder.resolve("missing.net"))) {
      assertThatIOException()
          .isThrownBy(() -> Evaluators.load(wrong))
          .withMessageContaining(wrong.toString());
      assertThatIOException()
          .isThrownBy(() -> DenseNetwork.load(wrong))
          .withMessageContaining(wrong.toString());
    }
  }

  private static byte[] framed(FileContainer kind, int... numbers) throws IOException {
    ByteBuffer content = FileContainer.buffer(Integer.BYTES * numbers.length);
    Arrays.stream(numbers).forEach(content::putInt);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    kind.write(content, out);
    return out.toByteArray();
  }

  private static void assertRefused(byte[] bytes, String reason) {
    assertThatIOException()
        .isThrownBy(() -> Evaluators.load(new ByteArrayInputStream(bytes)))
        .withMessageContaining(reason);
  }
}
