package io.github.othello4j.eval.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.RandomGames;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.eval.network.PatternNetwork;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesTest {
  private static final Position START = Position.initial();
  private static final Move F5 = Move.parse("f5");

  @TempDir Path folder;

  /** Positions of random games with random labels; half of them have visit shares. */
  static List<Sample> samples(int games) {
    Random random = new Random(1);
    List<Sample> samples = new ArrayList<>();
    for (int seed = 0; seed < games; seed++) {
      for (Sample played : Sample.ofGame(RandomGames.game(seed))) {
        List<Move> moves = played.position().legalMoves();
        Move best = moves.get(random.nextInt(moves.size()));
        Sample sample = Sample.of(played.position(), (random.nextInt(12801) - 6400) / 100.0, best);
        double[] visits = new double[64];
        moves.forEach(move -> visits[move.square().index()] = random.nextInt(20));
        visits[best.square().index()] += 20;
        samples.add(random.nextBoolean() ? sample.withVisitShares(visits) : sample);
      }
    }
    return samples;
  }

  static byte[] bytes(List<Sample> samples) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    SampleWriter writer = SampleWriter.to(out);
    for (Sample sample : samples) {
      writer.write(sample);
    }
    writer.finish();
    return out.toByteArray();
  }

  private static List<Sample> read(byte[] bytes) throws IOException {
    return read(new ByteArrayInputStream(bytes));
  }

  private static List<Sample> read(InputStream in) throws IOException {
    List<Sample> samples = new ArrayList<>();
    try (SampleReader reader = SampleReader.open(in, "mine")) {
      for (Optional<Sample> next = reader.read(); next.isPresent(); next = reader.read()) {
        samples.add(next.get());
      }
    }
    return samples;
  }

  private static void assertSame(List<Sample> actual, List<Sample> expected) {
    assertThat(actual.stream().map(SamplesTest::withoutShares).toList())
        .isEqualTo(expected.stream().map(SamplesTest::withoutShares).toList());
    double worst = 0;
    for (int i = 0; i < expected.size(); i++) {
      double[] shares = actual.get(i).visitShares().orElse(new double[0]);
      double[] wanted = expected.get(i).visitShares().orElse(new double[0]);
      assertEquals(wanted.length, shares.length);
      for (int square = 0; square < wanted.length; square++) {
        worst = Math.max(worst, Math.abs(shares[square] - wanted[square]));
      }
    }
    assertThat(worst).as("the largest error of a visit share").isLessThanOrEqualTo(1e-4);
  }

  private static Sample withoutShares(Sample sample) {
    return Sample.of(sample.position(), sample.value(), sample.bestMove());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void samplesComeBackInAnyOrderAcrossBlocks(boolean shuffled) throws IOException {
    List<Sample> samples = samples(200);
    if (shuffled) {
      Collections.shuffle(samples, new Random(1));
    }
    byte[] bytes = bytes(samples);

    assertThat(bytes.length).isGreaterThan(2 << 16);
    assertSame(read(bytes), samples);
    assertThat(read(bytes(List.of()))).isEmpty();
  }

  @Test
  void aGameTakesFourBytesAMoveThroughItsPasses() throws IOException {
    Game game =
        Stream.iterate(0, seed -> seed + 1)
            .map(RandomGames::game)
            .filter(each -> each.moves().contains(Move.PASS))
            .findFirst()
            .orElseThrow();
    List<Sample> samples = Sample.ofGame(game);

    assertThat(bytes(samples)).hasSize(32 + 18 + 4 * samples.size());
    assertThat(samples)
        .allMatch(each -> each.value() == game.position().margin(each.position().sideToMove()));
    assertThat(Sample.ofGame(Game.parse("f5d6"))).isEmpty();
  }

  @Test
  void aShardOfVersionOneKeepsItsLabelsAndGetsItsColours() throws IOException {
    List<Sample> samples = read(getClass().getResourceAsStream("samples-version-1.samples"));

    assertThat(samples).hasSize(155).allMatch(sample -> sample.visitShares().isEmpty());
    assertThat(samples.stream().mapToInt(each -> each.bestMove().square().index()).sum())
        .isEqualTo(4953);
    assertThat(samples.stream().mapToDouble(Sample::value).sum()).isCloseTo(304.8, within(1e-9));
    // These games have no pass in their first half.
    assertThat(samples.stream().map(Sample::position).filter(each -> each.emptyCount() > 30))
        .isNotEmpty()
        .allMatch(
            each -> each.sideToMove() == (each.emptyCount() % 2 == 0 ? Side.BLACK : Side.WHITE));
  }

  @Test
  void aShardOfVersionTwoKeepsItsSamples() throws IOException {
    List<Sample> samples = read(getClass().getResourceAsStream("samples-version-2.samples"));

    assertSame(samples, samples(2).subList(1, 100));
  }

  @Test
  void aShardThatIsCutEvenBetweenBlocksOrIsLongerIsRefused() throws IOException {
    byte[] bytes = bytes(samples(200));
    int firstBlock = 20 + ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);

    for (int length : new int[] {10, 500, firstBlock, firstBlock + 3, bytes.length - 1}) {
      assertThatIOException()
          .isThrownBy(() -> read(Arrays.copyOf(bytes, length)))
          .withMessage("mine is damaged: it is cut short");
    }
    assertThatIOException()
        .isThrownBy(() -> read(Arrays.copyOf(bytes, bytes.length + 1)))
        .withMessageContaining("too long");
  }

  @Test
  void aReaderDoesNotGoOnPastDamage() throws IOException {
    byte[] bytes = bytes(samples(200));
    bytes[100] ^= 1;

    try (SampleReader reader = SampleReader.open(new ByteArrayInputStream(bytes), "mine")) {
      assertThatIOException().isThrownBy(reader::read).withMessageContaining("checksum");
      assertThatIOException().isThrownBy(reader::read).withMessageContaining("checksum");
    }
  }

  @Test
  void anyContentUnderAValidChecksumGivesSamplesOrAnIoException() throws IOException {
    byte[] file = bytes(samples(1));
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 500; i++) {
      ByteBuffer content = FileContainer.buffer(file.length).put(file, 16, file.length - 20);
      content.put(random.nextInt(content.position()), (byte) random.nextInt());
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      FileContainer.SAMPLES.write(content, out);
      try {
        read(out.toByteArray());
      } catch (IOException e) {
        assertThat(e).hasMessageStartingWith("mine is damaged");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(50);
  }

  @Test
  void aShardIsKnownByItsNameOrContentAndANetworkIsNone() throws IOException {
    Path shard = Files.write(folder.resolve("renamed.bin"), bytes(samples(1)));
    Path network = folder.resolve("mine.net");
    PatternNetwork.bundled().save(network);

    assertThat(SampleReader.isShard(shard)).isTrue();
    assertThat(SampleReader.isShard(folder.resolve("missing.samples"))).isTrue();
    assertThat(SampleReader.isShard(network)).isFalse();
    assertThatIOException()
        .isThrownBy(() -> read(Files.newInputStream(network)))
        .withMessage("mine is a pattern network, not a shard of samples");
  }

  @Test
  void aFailedWriteLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("old.samples"), "old");
    Iterable<Sample> failing =
        () -> Stream.of(1, 99).map(value -> Sample.of(START, value, F5)).iterator();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> SampleWriter.writeAll(file, failing))
        .withMessageContaining("-64 to 64");
    assertThat(file).hasContent("old");
  }

  @Test
  void aFinishedWriterTakesNoMore() throws IOException {
    SampleWriter writer = SampleWriter.to(new ByteArrayOutputStream());
    writer.finish();

    assertThatIllegalStateException().isThrownBy(() -> writer.write(Sample.of(START, 0, F5)));
  }

  @Test
  void labelsThatDoNotFitThePositionAreRefused() {
    Sample sample = Sample.of(START, 0, F5);
    double[] onA1 = new double[64];
    onA1[0] = 1;

    assertThatIllegalArgumentException().isThrownBy(() -> Sample.of(START, Double.NaN, F5));
    assertThatIllegalArgumentException().isThrownBy(() -> Sample.of(START, 0, Move.PASS));
    assertThatIllegalArgumentException().isThrownBy(() -> sample.withVisitShares(new double[64]));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sample.withVisitShares(onA1))
        .withMessageContaining("a1");
  }
}
