package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.cli.player.OpenPlayer;
import io.github.othello4j.cli.player.PlayerSpec;
import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures speed and strength beside other engines. What lacks its peer or data is left out. */
@Command(name = "Peers", showDefaultValues = true)
public final class Peers extends Measurement {
  private static final int MIDGAME_POSITIONS = 20;
  private static final int MIDGAME_EMPTIES = 40;
  private static final int MIDGAME_DEPTH = 22;
  private static final int COLD_RUNS = 5;
  private static final int PILOT_GAMES = 40;
  private static final Duration PILOT_CLOCK = Duration.ofMillis(400);

  /** Taken off our clock, because the pilot only estimates what NTest spends. */
  private static final Duration MARGIN = Duration.ofMillis(15);

  /** The most for one of its moves, which gives it about 70 ms on average. */
  private static final Duration YMATIOUN_MOVE = Duration.ofMillis(110);

  /** Our share of its time, since the pilot only estimates what each spends. */
  private static final double YMATIOUN_TIME_SHARE = 0.97;

  private enum Part {
    COLD,
    FFO,
    WTHOR,
    THREADS,
    DEPTH6,
    DEPTH12,
    YMATIOUN
  }

  @Option(names = "--zebra", description = "The scrzebra program, beside its coeffs2.bin.")
  private @Nullable Path zebra;

  @Option(names = "--ntest", description = "A command that starts NTest speaking NBoard.")
  private @Nullable String ntest;

  @Option(names = "--ymatioun", description = "Its program, built for one thread.")
  private @Nullable Path ymatioun;

  @Option(names = "--ffo", description = "fforum-40-59.obf, whose first ten problems are solved.")
  private @Nullable Path ffo;

  @Option(names = "--wthor", description = "A folder of .wtb files.")
  private @Nullable Path wthor;

  @Option(names = "--xot", description = "The XOT openings.")
  private @Nullable Path xot;

  @Option(names = "--only", split = ",", description = "Some of ${COMPLETION-CANDIDATES}.")
  private Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(names = "--sample", description = "How many WTHOR positions.")
  private int sample = 20;

  @Option(names = "--games", description = "For each match.")
  private int games = 400;

  @Option(names = "--threads", description = "Games at once against NTest; at most one a core.")
  private int threads = 1;

  @Option(names = "--seed", description = "Draws the positions and the openings.")
  private long seed = 1;

  Peers() {}

  /**
   * Prints a row for each measure.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new Peers().execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    printHeader("Measure on JDK " + Runtime.version().feature(), "Result", "Details");
    if (parts.contains(Part.COLD)) {
      coldStart();
    }
    if (parts.contains(Part.FFO) && ffo != null) {
      solve("FFO 40-49", Problem.read(ffo).subList(0, 10), true);
    }
    if (parts.contains(Part.WTHOR) && wthor != null) {
      solve(
          sample + " WTHOR positions", Problem.sample(Problem.ofWthor(wthor), sample, seed), false);
    }
    if (parts.contains(Part.THREADS) && ffo != null) {
      List<Position> ten = Problem.read(ffo).stream().limit(10).map(Problem::position).toList();
      scale("FFO 40-49", ten, Limits.none().withSolveFrom(64));
    }
    if (xot != null) {
      List<GameRecord> openings = GameReader.readAll(xot);
      if (parts.contains(Part.THREADS)) {
        deepen(openings);
      }
      Openings shuffled = Openings.shuffled(openings.stream().map(GameRecord::game).toList());
      if (ntest != null) {
        playNtest(shuffled);
      }
      if (parts.contains(Part.YMATIOUN) && ymatioun != null) {
        playYmatioun(ymatioun, shuffled);
      }
    }
    return 0;
  }

  private void coldStart() throws IOException, InterruptedException {
    for (boolean flags : new boolean[] {false, true}) {
      double[] seconds = new double[COLD_RUNS];
      for (int i = 0; i < COLD_RUNS; i++) {
        seconds[i] = TimedRun.ofSolverProcess(flags).seconds();
      }
      Arrays.sort(seconds);
      printLine(
          "| Cold JVM to a depth-6 move, %s | %.2f s | median of %d |",
          flags ? "vectors" : "no flag", seconds[COLD_RUNS / 2], COLD_RUNS);
    }
  }

  private void solve(String name, List<Problem> problems, boolean alsoPlain)
      throws IOException, InterruptedException {
    Path file = temporary(problems, problem -> problem.position() + ";" + problem.score());
    TimedRun peer =
        zebra == null
            ? null
            : TimedRun.ofZebra(
                zebra,
                temporary(problems, each -> each.position().toString()),
                temporary(List.of(), String::valueOf));
    compare(name + ", vectors", TimedRun.ofSolverProcess(true, file), peer);
    if (alsoPlain) {
      compare(name + ", no flag", TimedRun.ofSolverProcess(false, file), peer);
    }
  }

  private void compare(String name, TimedRun ours, @Nullable TimedRun peer) {
    if (peer == null) {
      printLine("| %s | | %s |", name, describe(ours));
    } else {
      printLine(
          "| %s | %.2f of Zebra's time | %s; Zebra %s |",
          name, ours.seconds() / peer.seconds(), describe(ours), describe(peer));
    }
  }

  /** On one thread the nodes are a signature: any change to the search or the weights shows. */
  private void deepen(List<GameRecord> openings) {
    List<Position> positions = new ArrayList<>();
    for (GameRecord opening : openings.subList(0, MIDGAME_POSITIONS)) {
      Position position = opening.game().position();
      while (position.emptyCount() > MIDGAME_EMPTIES) {
        position = position.play(Engine.create().search(position, Limits.depth(4)).bestMove());
      }
      positions.add(position);
    }
    TimedRun one = scale("Depth " + MIDGAME_DEPTH, positions, Limits.depth(MIDGAME_DEPTH)).one();
    printLine("| Search signature | %,d nodes | that search on one thread |", one.nodes());
  }

  private ThreadScaling scale(String name, List<Position> positions, Limits limits) {
    ThreadScaling runs = ThreadScaling.measure(positions, limits);
    printLine(
        "| %s, two threads | %.2f times as fast | %s; one thread %s |",
        name,
        runs.one().seconds() / runs.two().seconds(),
        describe(runs.two()),
        describe(runs.one()));
    return runs;
  }

  private void playNtest(Openings openings) {
    Match.Builder match = Match.builder().openings(openings).threads(threads);
    if (parts.contains(Part.DEPTH6)) {
      try (OpenPlayer peer = PlayerSpec.parse("nboard:" + ntest + ",depth=6").open()) {
        Player ours = Players.of(Engine.create(), Limits.depth(6).withSolveFrom(16));
        print("Depth 6 each", match.games(games).seed(seed).build().play(ours, peer.player()));
      }
    }
    if (parts.contains(Part.DEPTH12)) {
      try (OpenPlayer peer = PlayerSpec.parse("nboard:" + ntest + ",depth=12").open()) {
        // A short match warms this JVM up, and tells what NTest spends on a game and how much of
        // its clock the engine keeps in reserve.
        Match pilot = match.games(PILOT_GAMES).seed(~seed).build();
        MatchResult trial = pilot.play(new ClockedPlayer(PILOT_CLOCK), peer.player());
        Duration lead = trial.secondTimes().total().minus(trial.firstTimes().total());
        Player ours =
            new ClockedPlayer(PILOT_CLOCK.plus(lead.dividedBy(PILOT_GAMES)).minus(MARGIN));
        print("NTest at depth 12", match.games(games).seed(seed).build().play(ours, peer.player()));
      }
    }
  }

  /** Both keep their tables during a game, and have the same time for each of their moves. */
  private void playYmatioun(Path program, Openings openings) throws IOException {
    Match.Builder match = Match.builder().openings(openings).threads(1);
    Engine engine = Engine.create();
    try (YmatiounPlayer peer = new YmatiounPlayer(program, YMATIOUN_MOVE)) {
      Duration guess = YMATIOUN_MOVE.multipliedBy(2).dividedBy(3);
      Match pilot = match.games(PILOT_GAMES / 2).seed(~seed).build();
      MatchResult trial = pilot.play(Players.inSession(engine, Limits.time(guess)), peer);
      double ratio =
          (double) trial.secondTimes().total().toNanos()
              / (double) trial.firstTimes().total().toNanos();
      Duration time = Duration.ofNanos((long) (YMATIOUN_TIME_SHARE * ratio * guess.toNanos()));
      print(
          "ymatioun, %d ms a move, %s"
              .formatted(time.toMillis(), Bitboards.isVectorized() ? "vectors" : "no flag"),
          match
              .games(games)
              .seed(seed)
              .build()
              .play(Players.inSession(engine, Limits.time(time)), peer));
    }
  }

  private void print(String name, MatchResult result) {
    printLine(
        "| %s | %.1f%% (%.1f to %.1f) | %d games; %.0f s of thinking, the peer %.0f s |",
        name,
        100 * result.pointShare(),
        100 * result.pointShareLow(),
        100 * result.pointShareHigh(),
        result.games(),
        result.firstTimes().total().toMillis() / 1e3,
        result.secondTimes().total().toMillis() / 1e3);
  }

  private static String describe(TimedRun run) {
    return String.format(
        Locale.ROOT, "%.1f s, %,.0f million nodes", run.seconds(), run.nodes() / 1e6);
  }

  private static <T> Path temporary(List<T> items, Function<T, String> line) throws IOException {
    Path file = Files.createTempFile("othello-peers", ".txt");
    file.toFile().deleteOnExit();
    return Files.write(file, items.stream().map(line).toList());
  }
}
