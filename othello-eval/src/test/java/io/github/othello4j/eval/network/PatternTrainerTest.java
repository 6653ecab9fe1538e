package io.github.othello4j.eval.network;

import static io.github.othello4j.eval.network.PatternNetworkTest.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.RandomGames;
import io.github.othello4j.eval.internal.samples.SampleFiles;
import io.github.othello4j.eval.internal.samples.Shard;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatternTrainerTest {
  private static final PatternNetwork START =
      PatternNetwork.random(1, 32, List.of("a1b1c1d1b2", "c2d2c3d3d4"), List.of());
  private static final Evaluator TEACHER = Evaluators.load("heuristic");

  @TempDir Path folder;
  private final List<TrainingReport> reports = new ArrayList<>();

  private PatternNetwork fit(Path... files) throws Exception {
    return PatternTrainer.builder()
        .epochs(3)
        .onReport(reports::add)
        .build()
        .fit(START, List.of(files));
  }

  private TrainingReport lastReport() {
    return reports.get(reports.size() - 1);
  }

  /** Random games, labelled with the teacher's values and its best moves at depth 1. */
  private Path shard(int games) throws IOException {
    Shard shard = new Shard(games);
    for (int seed = 0; seed < games; seed++) {
      Game game = RandomGames.game(seed);
      List<Position> positions = game.positions();
      List<Shard.Step> steps = new ArrayList<>();
      for (int i = 0; i < game.moves().size(); i++) {
        Position position = positions.get(i);
        if (!position.mustPass()) {
          int played = game.moves().get(i).square().index();
          steps.add(new Shard.Step(played, teachersMove(position), TEACHER.evaluate(position)));
        }
      }
      shard.add(game.start(), steps);
    }
    Path file = folder.resolve("taught.samples");
    try (OutputStream out = Files.newOutputStream(file)) {
      shard.write(out);
    }
    return file;
  }

  private static int teachersMove(Position position) {
    return position.legalMoves().stream()
        .min(Comparator.comparingDouble(move -> TEACHER.evaluate(position.play(move))))
        .orElseThrow()
        .square()
        .index();
  }

  @Test
  void aShortSeededRunLearnsValuesAndMoves() throws Exception {
    PatternNetwork trained = fit(shard(800));

    List<Position> unseen = RandomGames.game(-1).positions().subList(10, 50);
    assertThat(error(trained, unseen)).isLessThan(error(START, unseen) / 2);
    assertThat(lastReport().progress()).isEqualTo(1);
    assertThat(lastReport().validationError()).isLessThan(8);
    assertThat(lastReport().validationError(56)).isLessThan(lastReport().validationError(20));
    assertThat(lastReport().policyAccuracy()).isGreaterThan(0.4);
  }

  private static double error(Evaluator evaluator, List<Position> positions) {
    return positions.stream()
        .mapToDouble(
            position -> Math.abs(evaluator.evaluate(position) - TEACHER.evaluate(position)))
        .sum();
  }

  @Test
  void theSameInputsGiveTheSameNetwork() throws Exception {
    Path shard = shard(20);

    assertThat(bytes(fit(shard))).isEqualTo(bytes(fit(shard))).isNotEqualTo(bytes(START));
  }

  @Test
  void validationTakesWholeGamesAndAllTheirCopies() throws IOException {
    Path file = transcripts(LongStream.range(0, 600).map(seed -> seed % 300), "");
    Set<List<Long>> training = new HashSet<>();
    Set<List<Long>> validation = new HashSet<>();

    SampleFiles.read(
        file,
        (mover, opponent, best, centidiscs, heldOut) -> {
          if (Long.bitCount(mover | opponent) > 20) {
            (heldOut ? validation : training).add(List.of(mover, opponent));
          }
        });

    assertThat(validation).hasSizeBetween(100, 1000).doesNotContainAnyElementsOf(training);
  }

  private Path transcripts(LongStream seeds, String more) throws IOException {
    StringBuilder text = new StringBuilder();
    seeds.forEach(seed -> text.append(RandomGames.game(seed).transcript()).append('\n'));
    return Files.writeString(folder.resolve("games.txt"), text + more);
  }

  @Test
  void recordsAreLabelledByTheirResultAndUnfinishedOnesAreCounted() throws Exception {
    Path file =
        Files.writeString(folder.resolve("wipe-out.txt"), "c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2");
    List<Integer> labels = new ArrayList<>();
    SampleFiles.read(file, (mover, opponent, best, centidiscs, heldOut) -> labels.add(centidiscs));

    fit(transcripts(LongStream.range(0, 10), "f5d6\n"));

    assertThat(labels).hasSize(17).startsWith(6400, -6400);
    assertThat(lastReport().unusableGames()).isEqualTo(1);
  }

  @Test
  void aShardOfVersionOneKeepsItsLabels() throws Exception {
    Path file = Path.of(getClass().getResource("samples-version-1.samples").toURI());
    long[] sums = new long[3];

    SampleFiles.read(
        file,
        (mover, opponent, best, centidiscs, heldOut) -> {
          sums[0]++;
          sums[1] += best;
          sums[2] += centidiscs;
        });

    assertThat(sums).containsExactly(155, 4953, 30480);
  }

  @Test
  void badDataIsRefusedBeforeTraining() throws Exception {
    Path shard = shard(5);
    byte[] damaged = Files.readAllBytes(shard);
    damaged[100] ^= 1;
    Path bad = Files.write(folder.resolve("bad.samples"), damaged);

    assertThatIOException().isThrownBy(() -> fit(shard, bad)).withMessageContaining("bad.samples");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> fit(transcripts(LongStream.empty(), "f5d6\n")))
        .withMessageContaining("no position");
    assertThat(reports).isEmpty();
  }

  @Test
  void anInterruptionOnTheWayEndsTrainingBeforeTheNextReport() throws IOException {
    List<Path> shard = List.of(shard(20));
    PatternTrainer.Builder trainer = PatternTrainer.builder().epochs(1_000);
    trainer.onReport(
        report -> {
          reports.add(report);
          Thread.currentThread().interrupt();
        });

    assertThatThrownBy(() -> trainer.build().fit(START, shard))
        .isInstanceOf(InterruptedException.class);
    assertThat(reports).hasSize(1);
  }

  @Test
  void anInterruptionEndsTraining() throws IOException {
    Path shard = shard(5);
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> fit(shard)).isInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  void aDamagedFileOfGamesIsAnIoFailure() throws IOException {
    Path illegal = transcripts(LongStream.range(0, 3), "f5a1\n");
    Path unknown = Files.writeString(folder.resolve("notes.txt"), "Buy more discs.");

    assertThatIOException()
        .isThrownBy(() -> fit(illegal))
        .withMessageContainingAll("games.txt", "a1");
    assertThatIOException().isThrownBy(() -> fit(unknown)).withMessageContaining("notes.txt");
    assertThat(reports).isEmpty();
  }
}
