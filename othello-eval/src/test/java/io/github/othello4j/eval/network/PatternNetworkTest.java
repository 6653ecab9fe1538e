package io.github.othello4j.eval.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.RandomGames;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("kernel")
class PatternNetworkTest {
  private static final PatternNetwork SMALL = PatternNetwork.random(1, 32, "a1b1c1", "moves:a1b2");

  static byte[] bytes(PatternNetwork network) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    network.save(out);
    return out.toByteArray();
  }

  @Test
  void theBundledNetworkIsSharedAndLeavesTheJarUnderSixMegabytes() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      PatternNetwork.bundled().save(out);
    }

    assertThat(Evaluators.load("neural")).isSameAs(PatternNetwork.bundled());
    assertThat(PatternNetwork.bundled().name()).isEqualTo("neural");
    assertThat(packed.size()).isLessThan(5_700_000);
  }

  @Test
  void everySymmetryAndAReusedSessionGiveTheSameValue() {
    PatternNetwork network = PatternNetwork.bundled();
    EvaluatorSession session = network.openSession(BoardShape.STANDARD);
    for (Position position : RandomGames.positions(5)) {
      for (Symmetry symmetry : Symmetry.values()) {
        Position image = position.transform(symmetry);
        assertThat(session.evaluate(image.mover(), image.opponent(), image.sideToMove()))
            .isEqualTo(network.evaluate(position));
      }
    }
  }

  @Test
  void priorsAreChancesOfTheLegalMovesThatAvoidGivingUpACorner() {
    Position position = Game.parse("f5f6e6f4").position();
    double[] priors = new double[64];

    PatternNetwork.bundled()
        .openSession(BoardShape.STANDARD)
        .priors(position.mover(), position.opponent(), position.sideToMove(), priors);

    for (int square = 0; square < 64; square++) {
      assertThat(priors[square] > 0).isEqualTo(((position.legalSquares() >>> square) & 1) != 0);
    }
    assertThat(Arrays.stream(priors).sum()).isCloseTo(1, within(1e-9));
    int g7 = 54;
    assertThat(priors[g7]).isPositive().isLessThan(0.5 / position.legalMoves().size());
  }

  @Test
  void aSavedNetworkLoadsFromAPathOrAStream(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("small.net");
    SMALL.save(file);

    assertThat(bytes((PatternNetwork) Evaluators.load(file))).isEqualTo(bytes(SMALL));
    try (InputStream in = Files.newInputStream(file)) {
      assertThat(bytes((PatternNetwork) Evaluators.load(in))).isEqualTo(bytes(SMALL));
    }
  }

  @ParameterizedTest
  @CsvSource({"moves:a1b2", "access:a1b2"})
  void aNetworkIsSavedWithItsShape(String pattern) throws IOException {
    PatternNetwork network = PatternNetwork.random(1, 32, "a1b1c1", pattern);
    byte[] file = bytes(network);
    PatternNetwork loaded = PatternNetwork.load(new ByteArrayInputStream(file));

    assertThat(loaded.shape()).isEqualTo("32,a1b1c1," + pattern);
    assertThat(bytes(loaded)).isEqualTo(file);
  }

  @Test
  void anUntrainedNetworkHasTheBundledShape() {
    assertThat(PatternNetwork.random(1).shape()).isEqualTo(PatternNetwork.bundled().shape());
  }

  @ParameterizedTest
  @CsvSource({
    "pattern-version-1.net, 0.482421875",
    "pattern-version-2-access.net, -1.606842041015625"
  })
  void aStoredFileKeepsItsValues(String name, double value) throws IOException {
    try (InputStream in = getClass().getResourceAsStream(name)) {
      assertThat(PatternNetwork.load(in).evaluate(Game.parse("f5d6c3d3c4").position()))
          .isEqualTo(value);
    }
  }

  @Test
  void aDamagedOrNewerFileSaysSo() throws IOException {
    byte[] good = bytes(SMALL);
    byte[] flipped = good.clone();
    flipped[good.length / 2] ^= 1;
    byte[] newer = good.clone();
    newer[8] = 4;

    assertRefused(flipped, "damaged: its checksum does not match");
    assertRefused(Arrays.copyOf(good, good.length - 5), "damaged: it is cut short");
    assertRefused(Arrays.copyOf(good, good.length + 1), "damaged: it is too long");
    assertRefused(newer, "format version 4");
    assertRefused(new byte[0], "is not a pattern network");
  }

  private static void assertRefused(byte[] file, String message) {
    assertThatIOException()
        .isThrownBy(() -> PatternNetwork.load(new ByteArrayInputStream(file)))
        .withMessageContaining(message);
  }

  @Test
  void aShapeIsReadAsItIsWritten() {
    assertThat(SMALL.shape()).isEqualTo("32,a1b1c1,moves:a1b2");
    assertThat(SMALL.withShape("64", 1).shape()).isEqualTo("64,a1b1c1,moves:a1b2");
    assertThat(SMALL.withShape("access:c3 moves:c3, B2a1 h8", 1).shape())
        .isEqualTo("32,a1b2,h8,moves:c3,access:c3");
  }

  @Test
  void aNetworkThatGrowsKeepsItsValues() {
    PatternNetwork small =
        PatternNetwork.bundled()
            .withShape("a1b1c1d1a2b2c2a3b3,a1b1b2c3d4e5f6g7,access:a1b1c1d1b2", 1);
    String patterns =
        "a1b1c1d1b2,a1b1b2c3d4e5f6g7,a1b1c1d1a2b2c2a3b3,moves:a1,access:a1,access:a1b1c1d1b2";
    PatternNetwork longer = small.withShape(patterns, 1);
    PatternNetwork wider = small.withShape("64," + patterns, 1);

    for (Position position : RandomGames.positions(1)) {
      assertThat(longer.evaluate(position)).isCloseTo(small.evaluate(position), within(0.5));
      assertThat(wider.evaluate(position)).isCloseTo(small.evaluate(position), within(4.0));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "48|not 48",
        "a1z9|a1z9",
        "a1b1c1d1e1f1g1h1a2b2c2|not 11",
        "a1,access:a1b1c1d1e1f1g1|a pattern of access has 1 to 6 squares, not 7",
        "a1b1,b1a1|given twice",
        "moves:a1|one of them of discs",
        "a1,64|a pattern is squares",
        ",|a pattern is squares"
      })
  void anImpossibleShapeIsRefused(String shape, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SMALL.withShape(shape, 1))
        .withMessageContaining(message);
  }

  @Test
  void otherBoardsAreRefused() {
    assertThatExceptionOfType(EvaluatorException.class)
        .isThrownBy(() -> SMALL.evaluate(Position.initial(BoardShape.of(6, 6))))
        .withMessageContaining("only the 8x8 board");
  }
}
