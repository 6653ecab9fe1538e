package io.github.othello4j.search.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.contract.Tripwire;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelfPlayTest {
  @TempDir Path folder;

  private static SelfPlay.Builder builder() {
    return SelfPlay.builder(PatternNetwork.bundled()).depth(3).solveFrom(8).gamesPerShard(4);
  }

  private static byte[] shard(SelfPlay.Builder builder, int number) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    builder.build().writeShard(number, out);
    return out.toByteArray();
  }

  @Test
  void aNegativeShardIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SelfPlay.fileName(-1))
        .withMessageContaining("not -1");
  }

  @Test
  void aShardDependsOnlyOnWeightsSettingsSeedAndNumber() throws Exception {
    PatternNetwork.bundled().save(folder.resolve("copy.net"));
    SelfPlay.Builder copy =
        SelfPlay.builder(PatternNetwork.load(folder.resolve("copy.net")))
            .depth(3)
            .solveFrom(8)
            .gamesPerShard(4);

    List<Path> files = builder().threads(3).build().writeShards(folder, 3);

    assertThat(Files.readAllBytes(files.get(2)))
        .isEqualTo(shard(copy, 2))
        .isNotEqualTo(shard(builder(), 1))
        .isNotEqualTo(shard(builder().seed(1), 2));
  }

  @Test
  void labelsNearTheEndAreExactAndGamesDiffer() throws Exception {
    Path file = builder().gamesPerShard(20).build().writeShards(folder, 1).get(0);
    Set<Position> midgames = new HashSet<>();
    List<Position> endgames = new ArrayList<>();

    try (SampleReader reader = SampleReader.open(file)) {
      for (Sample sample : reader) {
        Position position = sample.position();
        if (position.emptyCount() == 30) {
          midgames.add(position);
        } else if (position.emptyCount() <= 8) {
          endgames.add(position);
          assertThat(Engine.create().solve(position).score().discs()).isEqualTo(sample.value());
          assertThat(Engine.create().analyze(position, Limits.none()).moves())
              .filteredOn(scored -> scored.score().discs() == sample.value())
              .anyMatch(scored -> scored.move().equals(sample.bestMove()));
        }
      }
    }

    assertThat(midgames).hasSizeGreaterThan(16);
    assertThat(endgames).hasSizeGreaterThan(100);
  }

  private List<Sample> samples(SelfPlay.Builder builder) throws Exception {
    List<Sample> samples = new ArrayList<>();
    Path own = Files.createTempDirectory(folder, "games");
    try (SampleReader reader = SampleReader.open(builder.build().writeShards(own, 1).get(0))) {
      reader.forEach(samples::add);
    }
    return samples;
  }

  @Test
  void anEvaluatorsBiasForTheMoverDoesNotPassIntoTheLabels() throws Exception {
    // Either bias lets a search gain by forcing a pass, which the difference takes out.
    double passedOn = (meanLabel(10) - meanLabel(-10)) / 2;

    assertThat(passedOn).isBetween(-2.0, 2.0);
  }

  private double meanLabel(int bias) throws Exception {
    return samples(SelfPlay.builder(position -> bias).depth(2).solveFrom(0).gamesPerShard(100))
        .stream()
        .filter(sample -> sample.position().emptyCount() == 30)
        .mapToDouble(Sample::value)
        .average()
        .orElseThrow();
  }

  @Test
  void theFirstSolvedPositionStillGetsASearchedMove() throws Exception {
    List<Sample> samples =
        samples(SelfPlay.builder(position -> 0).depth(1).solveFrom(8).gamesPerShard(100));
    int[] mistakes = new int[64];

    for (int i = 0; i + 1 < samples.size(); i++) {
      Sample sample = samples.get(i);
      if (Math.abs(sample.value()) != Math.abs(samples.get(i + 1).value())) {
        mistakes[sample.position().emptyCount()]++;
      }
    }

    assertThat(mistakes[8]).isGreaterThan(40);
    assertThat(mistakes[7]).isLessThan(15);
  }

  @Test
  void someGamesStartLateOrWithAHandicap() {
    List<RandomStart> starts = starts(Engine.create(), 1000);

    assertThat(starts).anyMatch(start -> start.position().emptyCount() < 20);
    assertThat(starts)
        .filteredOn(RandomStart::isHandicap)
        .extracting(start -> corners(start.position().mover() | start.position().opponent()))
        .contains(1, 2, 3, 4)
        .doesNotContain(0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 1000})
  void startsAreDistinctAndMostlyCloseWhateverTheScale(double scale) {
    PatternNetwork network = PatternNetwork.bundled();
    Engine engine = Engine.builder().evaluator(at -> scale * network.evaluate(at)).build();

    List<Position> starts =
        starts(engine, 600).stream()
            .filter(start -> start.beginner() == null)
            .map(RandomStart::position)
            .limit(400)
            .toList();

    assertThat(starts.stream().distinct().count()).isGreaterThan(390);
    assertThat(starts)
        .filteredOn(at -> at.legalSquares() != 0 && Math.abs(network.evaluate(at)) < 12)
        .hasSizeGreaterThan(230);
  }

  @Test
  void deepGamesStartCloserAndHaveAnAmateursMistakes() throws Exception {
    List<Sample> careless = samplesAtDepth(3);
    List<Sample> likePeople = samplesAtDepth(4);

    assertThat(shareOfMistakes(likePeople)).isGreaterThan(shareOfMistakes(careless) + 0.05);
    assertThat(closeStarts(true)).isGreaterThan(closeStarts(false) + 30);
  }

  private static List<Sample> samplesAtDepth(int depth) throws Exception {
    ByteArrayOutputStream shard = new ByteArrayOutputStream();
    SelfPlay.Builder builder = SelfPlay.builder(PatternNetwork.bundled()).depth(depth);
    builder.solveFrom(4).gamesPerShard(60).build().writeShard(0, shard);
    List<Sample> samples = new ArrayList<>();
    SampleReader.open(new ByteArrayInputStream(shard.toByteArray()), "shard").forEach(samples::add);
    return samples;
  }

  private static double shareOfMistakes(List<Sample> samples) {
    return IntStream.range(1, samples.size())
            .filter(
                i -> {
                  Sample before = samples.get(i - 1);
                  Position best = before.position().play(before.bestMove());
                  return !best.equals(samples.get(i).position());
                })
            .count()
        / (double) samples.size();
  }

  private static long closeStarts(boolean likePeople) {
    Engine engine = Engine.create();
    Random random = new Random(1);
    return Stream.generate(() -> RandomStart.draw(Position.initial(), engine, likePeople, random))
        .limit(400)
        .map(RandomStart::position)
        .filter(at -> at.legalSquares() != 0 && Math.abs(PatternNetwork.bundled().evaluate(at)) < 6)
        .count();
  }

  @Test
  void oneGameInSixHasABeginnerWhoMostlyTakesTheMostDiscs() {
    Random random = new Random(1);
    List<Beginner> beginners =
        starts(Engine.create(), 120).stream()
            .map(RandomStart::beginner)
            .filter(Objects::nonNull)
            .toList();
    Position position = Game.parse("f5d6c3d3c4f4f6f3e6e7").position();
    int most =
        position.legalMoves().stream()
            .mapToInt(move -> Long.bitCount(position.flips(move)))
            .max()
            .orElseThrow();
    Beginner greedy = new Beginner(position.sideToMove(), 0, 0, Engine.create());

    assertThat(beginners).hasSizeBetween(10, 30);
    assertThat(Stream.generate(() -> greedy.choose(position, random)).limit(100))
        .filteredOn(move -> Long.bitCount(position.flips(move)) == most)
        .hasSizeBetween(85, 99);
  }

  private static List<RandomStart> starts(Engine engine, int count) {
    Random random = new Random(1);
    return Stream.generate(() -> RandomStart.draw(Position.initial(), engine, false, random))
        .limit(count)
        .toList();
  }

  private static int corners(long discs) {
    return Long.bitCount(discs & BoardShape.STANDARD.corners());
  }

  @Test
  void aSecondRunKeepsFinishedShards() throws Exception {
    Path first = builder().build().writeShards(folder, 1).get(0);
    Files.setLastModifiedTime(first, FileTime.fromMillis(0));
    List<Path> heard = new ArrayList<>();

    List<Path> files = builder().onShard(heard::add).build().writeShards(folder, 2);

    assertThat(Files.getLastModifiedTime(files.get(0)).toMillis()).isZero();
    assertThat(heard).isEqualTo(files);
  }

  @Test
  void anInterruptionInAGameEndsSelfPlayAtOnce() {
    Tripwire wire = new Tripwire(500, () -> Thread.currentThread().interrupt());

    assertThatThrownBy(() -> SelfPlay.builder(wire).build().writeShards(folder, 1))
        .isInstanceOf(InterruptedException.class);
    assertThat(wire.calls()).isEqualTo(500);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anInterruptionLeavesNoPartialShard() throws IOException {
    SelfPlay endless = builder().gamesPerShard(100_000).threads(2).build();
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> endless.writeShards(folder, 2))
        .isInstanceOf(InterruptedException.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void oneThreadIsTheCallers() throws Exception {
    List<Thread> threads = new ArrayList<>();

    builder().onShard(file -> threads.add(Thread.currentThread())).build().writeShards(folder, 1);

    assertThat(threads).containsExactly(Thread.currentThread());
    assertThatThrownBy(() -> builder().threads(257))
        .hasMessage("threads must be 1 to 256, not 257");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Timeout(60)
  void aFailureOnOneThreadStopsTheOther(boolean callerFails) {
    Thread caller = Thread.currentThread();
    Evaluator faulty =
        position -> Thread.currentThread().equals(caller) == callerFails ? Double.NaN : 0;
    SelfPlay endless = SelfPlay.builder(faulty).depth(4).gamesPerShard(100_000).threads(2).build();

    assertThatThrownBy(() -> endless.writeShards(folder, 2)).isInstanceOf(EvaluatorException.class);
    assertThat(Thread.interrupted()).isFalse();
    assertThat(folder).isEmptyDirectory();
  }
}
