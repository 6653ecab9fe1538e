package io.github.othello4j.spark;

import io.github.othello4j.eval.network.PatternNetwork;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays the shards of {@code othello selfplay} as Spark tasks, one task a shard. */
@Command(
    name = "selfplay.jar",
    description = "Play the shards of 'othello selfplay' on Spark. Finished shards are skipped.",
    sortOptions = false,
    showDefaultValues = true)
public final class SparkSelfPlay implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // Picocli requires it.
  @Parameters(paramLabel = "FOLDER", description = "A path or URI that every executor can write.")
  private String output;

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "A path or URI. By default, the bundled network.")
  private @Nullable String weights;

  @Option(names = "--shards", paramLabel = "N", description = "How many shards.")
  private int shards = 10;

  @Option(names = "--shard-games", paramLabel = "N", description = "Games in a shard.")
  private int games = 1000;

  @Option(names = "--depth", paramLabel = "PLIES", description = "Search depth for each move.")
  private int depth = 2;

  @Option(names = "--exact", paramLabel = "EMPTIES", description = "Where labels are exact.")
  private int solveFrom = 10;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the random moves.")
  private long seed;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private SparkSelfPlay() {}

  /**
   * Runs the job under {@code spark-submit}.
   *
   * @param args the command line
   */
  public static void main(String[] args) {
    int exitCode = commandLine().execute(args);
    // YARN counts any System.exit as a failure.
    if (exitCode != 0) {
      System.exit(exitCode);
    }
  }

  static CommandLine commandLine() {
    return new CommandLine(new SparkSelfPlay())
        .setExecutionExceptionHandler(
            (error, command, parsed) -> {
              command.getErr().println("selfplay: " + error.getMessage());
              return 1;
            });
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (shards < 1) {
      throw new IllegalArgumentException("shards must be at least 1, not " + shards);
    }
    SparkConf conf = new SparkConf().setIfMissing("spark.app.name", "othello4j self-play");
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      Configuration hadoop = spark.hadoopConfiguration();
      Recipe recipe = new Recipe(readWeights(hadoop), games, depth, solveFrom, seed);
      check(recipe);
      ShardFolder folder = new ShardFolder(output, hadoop);
      List<Integer> missing = folder.missing(shards);
      folder.check(recipe.selfPlay());
      if (!missing.isEmpty()) {
        play(spark, missing, recipe, folder.absoluteLocation());
      }
      folder.deleteDrafts();
      if (!folder.missing(shards).isEmpty()) {
        throw new IOException(output + " lacks shards: do the executors share it with the driver?");
      }
      System.out.println(
          missing.size() + " shards played, " + (shards - missing.size()) + " already there");
    }
    return 0;
  }

  /** Bad weights or settings should fail here, rather than in every task. */
  private void check(Recipe recipe) throws IOException {
    try {
      recipe.selfPlay();
    } catch (IOException e) {
      throw new IOException("cannot use " + weights + ": " + e.getMessage(), e);
    }
  }

  private static void play(
      JavaSparkContext spark, List<Integer> shards, Recipe recipe, String location) {
    Broadcast<Recipe> shared = spark.broadcast(recipe);
    Broadcast<SerializableConfiguration> hadoop =
        spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
    spark
        .parallelize(shards, shards.size())
        .foreach(
            shard ->
                new ShardFolder(location, hadoop.value().value())
                    .complete(shard, shared.value().selfPlay()));
  }

  private byte[] readWeights(Configuration hadoop) throws IOException {
    if (weights == null) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      PatternNetwork.bundled().save(bytes);
      return bytes.toByteArray();
    }
    Path file = new Path(weights);
    try (InputStream in = file.getFileSystem(hadoop).open(file)) {
      return in.readAllBytes();
    }
  }
}
