package io.github.othello4j.cli.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.selfplay.Learning;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingCommandsTest {
  private static final String QUICKLY = "--calibration-nodes=20000";

  @TempDir Path folder;

  @Test
  void selfPlayFeedsTrainWhoseNetworkPlays() {
    Path games = folder.resolve("games");
    Path network = folder.resolve("mine.net");
    Path chart = folder.resolve("curve.png");

    CommandRun.of("selfplay", games, "--shards", 2, "--shard-games", 80, "--depth", 1);
    CommandRun train = CommandRun.of("train", games, "-o", network, "--plot", chart, QUICKLY);

    assertThat(games.resolve("shard-00001.samples")).isNotEmptyFile();
    assertThat(train.out()).contains("validation", "20-23").containsPattern("Policy accuracy: \\d");
    assertThat(chart).isNotEmptyFile();
    CommandRun analysis = CommandRun.of("analyze", "f5", "--nodes", 100, "--evaluator", network);
    assertThat(analysis.out()).contains("d6");
    assertThat(analysis.err()).as("it carries a calibration").isEmpty();
  }

  @Test
  void trainTakesAShapeAndThreads() throws IOException {
    Path games = folder.resolve("games");
    Path network = folder.resolve("mine.net");
    CommandRun.of("selfplay", games, "--shards", 1, "--shard-games", 5, "--depth", 1);

    CommandRun.of(
        "train", games, "-o", network, "--shape", "64,a1b1,moves:c3", "--threads", 2, QUICKLY);

    assertThat(PatternNetwork.load(network).shape()).isEqualTo("64,a1b1,moves:c3");
    assertThat(CommandRun.of("train", games, "-o", network, "--shape", "48").err())
        .contains("not 48");
  }

  @Test
  void selfPlayByMctsTakesItsOptions() throws Exception {
    CommandRun.of(
        "selfplay",
        folder,
        "--shards=1",
        "--shard-games=2",
        "--playouts=30",
        "--noise=0.25",
        "--temperature=1");

    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    SelfPlay.builder(Evaluators.load("neural"))
        .mcts(30, MctsOptions.defaults().withRootNoise(1, 0.25).withTemperature(1))
        .gamesPerShard(2)
        .build()
        .writeShard(0, expected);
    assertThat(folder.resolve(SelfPlay.fileName(0))).hasBinaryContent(expected.toByteArray());
    assertThat(CommandRun.of("selfplay", folder, "--noise=0.25").err()).contains("need --playouts");
    assertThat(CommandRun.of("selfplay", folder, "--playouts=9", "--depth=2").err())
        .contains("not both");
  }

  @Test
  void trainReadsPackedJsonAndSaysWhatItLeftOutAndThatNothingWasHeldOut() throws IOException {
    Path games = folder.resolve("games.json.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(games))) {
      out.write("[\"f5a1\", \"c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2\", \"f5d6\"]".getBytes(UTF_8));
    }

    assertThat(
            CommandRun.of("train", games, "-o", folder.resolve("a.net"), "--skip-bad", QUICKLY)
                .out())
        .contains("after 17 positions", "too few games", "Left out 1 games", "Skipped 1 damaged")
        .doesNotContain("Policy", "%");
  }

  @Test
  void learnSetsAStrangeChampionAsideGoesOnWhereItWasAndReplacesTheCurveInOneStep()
      throws IOException {
    Files.writeString(folder.resolve("champion.net"), "mine");
    Path aside = Path.of(learn(1).err().strip().replaceFirst(".* is now ", ""));
    Path old = Files.createLink(folder.resolve("old.png"), folder.resolve("curve.png"));
    Path draft = Files.createFile(folder.resolve(".curve.png.8badf00d8badf00d.tmp"));

    assertThat(learn(2).out()).containsPattern("(?s) 1 +10 .* 2 +10 ");

    assertThat(aside).hasContent("mine");
    assertThat(PatternNetwork.load(folder.resolve("champion.net"))).isNotNull();
    assertThat(folder.resolve("curve.png")).isNotEmptyFile();
    assertThat(Files.isSameFile(old, folder.resolve("curve.png"))).isFalse();
    assertThat(draft).doesNotExist();
  }

  @Test
  void learnChangesNothingInAFolderThatIsInUse() throws IOException {
    Path champion = Files.writeString(folder.resolve("champion.net"), "being used");
    Closeable lock = Learning.builder().open(folder).lockFolder();
    CommandRun run = learn(1);
    lock.close();

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains(folder + " is in use").hasLineCount(1);
    assertThat(champion).hasContent("being used");
  }

  @Test
  void trainOverwritesNothingOfTheUsers() throws IOException {
    Path games = Files.writeString(folder.resolve("games.txt"), "f5d6");

    assertThat(CommandRun.of("train", games, "-o", games).err()).contains("would replace");
    assertThat(CommandRun.of("train", games, "-o", folder.resolve("a.net"), "--plot", games).err())
        .contains("must end in .png");
    assertThat(games).hasContent("f5d6");
  }

  private CommandRun learn(int generations) {
    return CommandRun.of(
        "learn", folder, "--generations", generations, "--most-games", 10, "--shape", "32,a1b1c1");
  }

  @Test
  void mistakesAreNamedBeforeAnyWork() {
    Path network = folder.resolve("mine.net");

    assertThat(CommandRun.of("train", folder, "-o", network).err()).contains("holds no shards");
    assertThat(CommandRun.of("train", folder, "-o", folder.resolve("no/mine.net")).err())
        .contains("its folder does not exist");
    assertThat(CommandRun.of("train", folder, "-o", network, "--calibration-nodes", 0).err())
        .contains("nodes");
    assertThat(CommandRun.of("selfplay", folder, "--shards", 0).err()).contains("at least 1");
  }
}
