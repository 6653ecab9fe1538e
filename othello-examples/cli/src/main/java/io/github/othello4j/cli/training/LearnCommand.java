package io.github.othello4j.cli.training;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.DurationConverter;
import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.selfplay.Generation;
import io.github.othello4j.search.selfplay.Learning;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello learn}. */
@Command(
    name = "learn",
    description = {
      "Learn to play from nothing: play, fit, and keep a candidate that wins its match.",
      "Stop it at any time; the same command goes on where it was."
    },
    footer = {
      "  othello learn run --time 5m",
      "  othello learn small --board 6x6 --anti --time 5m",
      "  othello analyze f5d6 --evaluator run/champion.net"
    })
public final class LearnCommand extends BaseCommand {
  private static final String CHAMPION = "champion.net";

  private static final int DEFAULT_GENERATIONS = 30;

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Parameters(paramLabel = "FOLDER", description = "Gets champion.net, curve.png and the games.")
  private Path folder;

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "Stop at this many in all. Default: 30, or no limit with --time.")
  private @Nullable Integer generations;

  @Option(
      names = "--time",
      paramLabel = "TIME",
      converter = DurationConverter.class,
      description = "Begin no generation that would end later than this, such as 5m.")
  private @Nullable Duration time;

  @Option(
      names = "--most-games",
      paramLabel = "N",
      description = "Generations grow to this many games. Default: 100000.")
  private int mostGames = 100_000;

  @Mixin private PlayOptions play = new PlayOptions();
  @Mixin private StartOptions start = new StartOptions();

  LearnCommand() {}

  @Override
  @SuppressWarnings("try") // The lock is only held.
  public Integer call() throws IOException, InterruptedException {
    long started = System.nanoTime();
    int last =
        generations != null ? generations : time == null ? DEFAULT_GENERATIONS : Integer.MAX_VALUE;
    if (last < 1) {
      throw usageError("--generations must be at least 1, not " + last);
    }
    Learning.Builder builder =
        Learning.builder()
            .start(start.network(play.seed))
            .depth(play.depth())
            .solveFrom(play.exact)
            .mostGames(mostGames)
            .threads(play.threads)
            .seed(play.seed);
    if (start.board.isGiven()) {
      builder.startPosition(start.board.start());
    }
    Learning learning = builder.open(folder);
    try (Closeable unused = learning.lockFolder()) {
      run(learning, last, started);
    }
    printLine("The champion is %s", folder.resolve(CHAMPION));
    return 0;
  }

  private void run(Learning learning, int last, long started)
      throws IOException, InterruptedException {
    moveForeignChampionAside(learning);
    if (learning.generations() > 0) {
      save(learning); // A run killed just after a checkpoint has not saved that champion yet.
    }
    printLine("generation    games  training  validation   match");
    learning.history().forEach(this::print);
    try (Progress progress =
        Progress.start("learn", time == null ? last : time.toSeconds(), err())) {
      Duration elapsed = Duration.ZERO;
      Duration next = Duration.ZERO;
      while (learning.generations() < last
          && (time == null || elapsed.plus(next).compareTo(time) <= 0)) {
        print(learning.advance());
        save(learning);
        Duration before = elapsed;
        elapsed = Duration.ofNanos(System.nanoTime() - started);
        next = elapsed.minus(before).multipliedBy(5).dividedBy(4);
        progress.stepTo(time == null ? learning.generations() : elapsed.toSeconds());
      }
    }
  }

  /** A run overwrites champion.net, so one that is not the run's own is moved aside first. */
  private void moveForeignChampionAside(Learning learning) throws IOException {
    if (learning.generations() > 0 && start.isGiven()) {
      err()
          .println(
              "The run goes on from its checkpoint; --from and --shape apply only to a new folder.");
    }
    Path file = folder.resolve(CHAMPION);
    if (Files.exists(file) && !holds(file, learning.champion())) {
      Path aside = Files.createTempFile(folder, "earlier-", ".net");
      Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
      err().println(file + " is not the checkpoint's champion, and is now " + aside);
    }
  }

  /** It compares the networks, because the file may be of an earlier version. */
  private static boolean holds(Path file, PatternNetwork network) {
    try {
      return Arrays.equals(bytesOf(PatternNetwork.load(file)), bytesOf(network));
    } catch (IOException noNetwork) {
      return false;
    }
  }

  private static byte[] bytesOf(PatternNetwork network) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    network.save(bytes);
    return bytes.toByteArray();
  }

  private void print(Generation generation) {
    printLine(
        "%10d %8d %9.2f %11.2f %6.1f%%%s",
        generation.number(),
        generation.games(),
        generation.trainingError(),
        generation.validationError(),
        100 * generation.pointShare(),
        generation.isPromoted() ? "  promoted" : "");
  }

  private void save(Learning learning) throws IOException {
    learning.champion().save(folder.resolve(CHAMPION));
    List<Generation> history = learning.history();
    double[] numbers = history.stream().mapToDouble(Generation::number).toArray();
    double[] elo = new double[history.size()];
    double gained = 0;
    for (int i = 0; i < elo.length; i++) {
      double share = Math.min(0.99, history.get(i).pointShare());
      gained += history.get(i).isPromoted() ? 400 * Math.log10(share / (1 - share)) : 0;
      elo[i] = gained;
    }
    new LineChart("Learning curve", "generation", "Elo won in promotion matches")
        .line("champion", numbers, elo)
        .save(folder.resolve("curve.png"));
  }
}
