package io.github.othello4j.eval.network;

import static io.github.othello4j.eval.network.PatternNetworkTest.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.RandomGames;
import io.github.othello4j.eval.internal.pattern.training.SampleFiles;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleWriter;
import java.io.IOException;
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
      PatternNetwork.random(1, 32, "a1b1c1d1b2", "c2d2c3d3d4");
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
    List<Sample> samples = new ArrayList<>();
    for (int seed = 0; seed < games; seed++) {
      for (Position position : RandomGames.game(seed).positions()) {
        if (position.legalSquares() != 0) {
          double value = Math.max(-64, Math.min(64, TEACHER.evaluate(position)));
          samples.add(Sample.of(position, value, teachersMove(position)));
        }
      }
    }
    Path file = folder.resolve("taught.samples");
    SampleWriter.writeAll(file, samples);
    return file;
  }

  private static Move teachersMove(Position position) {
    return position.legalMoves().stream()
        .min(Comparator.comparingDouble(move -> TEACHER.evaluate(position.play(move))))
        .orElseThrow();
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

  @Test
  void theBiasIsReportedForEachCountOfEmptySquares() throws Exception {
    List<Sample> samples = new ArrayList<>();
    for (int seed = 0; seed < 200; seed++) {
      for (Sample sample : Sample.ofGame(RandomGames.game(seed))) {
        Position position = sample.position();
        double label = START.evaluate(position) + (position.emptyCount() == 25 ? 3 : 0);
        samples.add(Sample.of(position, label, sample.bestMove()));
      }
    }
    Path file = folder.resolve("odd.samples");
    SampleWriter.writeAll(file, samples);

    PatternTrainer.builder()
        .learningRate(1e-6)
        .onReport(reports::add)
        .build()
        .fit(START, List.of(file));

    assertThat(lastReport().validationBias(25)).isBetween(-3.1, -2.9);
    assertThat(lastReport().validationBias(24)).isBetween(-0.1, 0.1);
    assertThat(lastReport().validationBias(63)).isNaN();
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
    Set<Position> training = new HashSet<>();
    Set<Position> validation = new HashSet<>();

    SampleFiles.read(
        file,
        BoardShape.STANDARD,
        (sample, heldOut) -> {
          if (sample.position().emptyCount() < 44) {
            (heldOut ? validation : training).add(sample.position());
          }
        });

    assertThat(validation).hasSizeBetween(100, 1000).doesNotContainAnyElementsOf(training);
  }

  @Test
  void aLoneGameIsLearnedFromEvenIfItFallsToValidation() throws Exception {
    List<Boolean> heldOut = new ArrayList<>();
    Path file = folder;
    for (long seed = 0; !heldOut.contains(true); seed++) {
      file = transcripts(LongStream.of(seed), "");
      SampleFiles.read(file, BoardShape.STANDARD, (sample, held) -> heldOut.add(held));
    }

    assertThat(bytes(fit(file))).isNotEqualTo(bytes(START));
    assertThat(lastReport().validationError()).isNaN();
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
    List<Double> labels = new ArrayList<>();
    SampleFiles.read(file, BoardShape.STANDARD, (sample, heldOut) -> labels.add(sample.value()));

    fit(transcripts(LongStream.range(0, 10), "f5d6\n"));

    assertThat(labels).hasSize(17).startsWith(64.0, -64.0);
    assertThat(lastReport().unusableGames()).isEqualTo(1);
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
