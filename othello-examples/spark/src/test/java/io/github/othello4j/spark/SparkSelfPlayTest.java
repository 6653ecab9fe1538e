package io.github.othello4j.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkSelfPlayTest {
  private static final int SHARDS = 4;

  /** The library's shards, which .ci/spark then compares with the command's. */
  private static final Path EXPECTED = Path.of("target", "expected-shards");

  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @BeforeAll
  static void prepare(@TempDir Path fresh) throws IOException, InterruptedException {
    System.setProperty("spark.master", "local[2,3]"); // Two threads, three attempts at a task.
    System.setProperty("spark.ui.enabled", "false");
    System.setProperty("spark.hadoop.fs.flaky.impl", FlakyFileSystem.class.getName());
    Files.createDirectories(EXPECTED);
    for (Path shard : selfPlay(PatternNetwork.bundled()).writeShards(fresh, SHARDS)) {
      Files.copy(shard, EXPECTED.resolve(shard.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  @Test
  void givesTheSameBytesAsOneMachine() throws IOException {
    Path output = folder.resolve("my shards");
    assertThat(run(output.toString())).as(err.toString()).isZero();
    assertSameShards(output, EXPECTED);
  }

  @Test
  void retriedTasksNeitherDuplicateNorCorruptAShard() throws IOException {
    assertThat(run("flaky://" + folder)).as(err.toString()).isZero();
    assertThat(FlakyFileSystem.WRITE_FAILED).isTrue();
    assertThat(FlakyFileSystem.RENAME_FAILED).isTrue();
    assertSameShards(folder, EXPECTED);
  }

  @Test
  void aRerunPlaysOnlyWhatIsMissing() throws IOException {
    Path kept =
        Files.copy(EXPECTED.resolve(SelfPlay.fileName(1)), folder.resolve(SelfPlay.fileName(1)));
    FileTime longAgo = FileTime.fromMillis(1_000_000);
    Files.setLastModifiedTime(kept, longAgo);
    assertThat(run(folder.toString())).isZero();
    assertThat(run(folder.toString())).isZero();
    assertThat(Files.getLastModifiedTime(kept)).isEqualTo(longAgo);
    assertSameShards(folder, EXPECTED);
  }

  @Test
  void aFolderThatWasPlayedAtAnotherDepthIsRefused() throws IOException {
    Files.copy(EXPECTED.resolve(SelfPlay.fileName(1)), folder.resolve(SelfPlay.fileName(1)));
    assertThat(run(folder.toString(), "--depth=1")).isEqualTo(1);
    assertThat(err.toString()).contains("depth 2, not 1");
    assertThat(folder.resolve(SelfPlay.fileName(0))).doesNotExist();
  }

  @Test
  void broadcastsTheWeightsThatItIsGiven() throws IOException, InterruptedException {
    PatternNetwork network = PatternNetwork.random(5);
    network.save(folder.resolve("own.net"));
    selfPlay(network).writeShards(folder.resolve("local"), SHARDS);
    assertThat(run(folder + "/spark", "--weights=" + folder + "/own.net")).isZero();
    assertSameShards(folder.resolve("spark"), folder.resolve("local"));
  }

  @Test
  void damagedWeightsAreRefusedBeforeAnythingIsWritten() throws IOException {
    Path weights = Files.writeString(folder.resolve("bad.net"), "these are no weights at all");
    assertThat(run(folder + "/shards", "--weights=" + weights)).isEqualTo(1);
    assertThat(err.toString()).hasLineCount(1).contains("bad.net");
    assertThat(folder.resolve("shards")).doesNotExist();
  }

  private static SelfPlay selfPlay(PatternNetwork network) {
    return SelfPlay.builder(network).gamesPerShard(20).seed(7).threads(2).build();
  }

  private int run(String... more) {
    Stream<String> settings = Stream.of("--shards=" + SHARDS, "--shard-games=20", "--seed=7");
    return SparkSelfPlay.commandLine()
        .setErr(new PrintWriter(err, true))
        .execute(Stream.concat(settings, Stream.of(more)).toArray(String[]::new));
  }

  private static void assertSameShards(Path actual, Path wanted) throws IOException {
    try (Stream<Path> files = Files.list(actual)) {
      assertThat(files.toList())
          .hasSize(SHARDS)
          .allSatisfy(
              file -> assertThat(file).hasSameBinaryContentAs(wanted.resolve(file.getFileName())));
    }
  }
}
