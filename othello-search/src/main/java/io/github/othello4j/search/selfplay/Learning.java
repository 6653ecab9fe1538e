package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.core.internal.LockFile;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.eval.network.PatternTrainer;
import io.github.othello4j.eval.network.TrainingReport;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Learns to play from nothing, a generation at a time: the champion plays itself, a candidate is
 * fitted to the latest games, and it takes over only if it wins their match. Not thread-safe.
 *
 * <pre>{@code
 * Learning learning = Learning.builder().threads(2).open(folder);
 * while (learning.generations() < 30) {
 *   learning.advance();
 * }
 * learning.champion().save(file);
 * }</pre>
 *
 * <p>Everything lives in a folder, and each file there changes in one step. A run that is killed at
 * any moment goes on from its last generation, and ends as it would have, on any number of threads.
 */
public final class Learning {
  private static final String CHECKPOINT = "learning.checkpoint";
  private static final int SHARD_GAMES = 500;
  private static final int MATCH_GAMES = 400;

  private static final int OPENING_PLIES = 6;

  /** Labels reach only a few plies further back each time, so early generations are small. */
  private static final int FIRST_GAMES = 2000;

  private static final double GROWTH = 1.1;

  /** How many generations' games a candidate learns from. */
  private static final int WINDOW = 2;

  /** A quarter of the usual effort, since most generations have a new champion. */
  private static final Calibrator CALIBRATOR =
      Calibrator.create().keepingScale().withLimits(Limits.nodes(250_000));

  private final Path folder;
  private final Position start;
  private final int depth;
  private final int solveFrom;
  private final int mostGames;
  private final int threads;
  private final long seed;
  private Checkpoint state;
  private @Nullable LockFile lock;

  private Learning(Builder builder, Path folder, Checkpoint state) {
    this.folder = folder;
    this.start =
        builder.startPosition == null
            ? Position.initial(state.champion().board())
            : builder.startPosition;
    this.depth = builder.depth;
    this.solveFrom = builder.solveFrom;
    this.mostGames = builder.mostGames;
    this.threads = builder.threads;
    this.seed = builder.seed;
    this.state = state;
  }

  /** {@return a builder with every default} */
  public static Builder builder() {
    return new Builder();
  }

  /** {@return the strongest network so far; one that won its match carries a calibration} */
  public PatternNetwork champion() {
    return state.champion();
  }

  /** {@return how many generations are finished, those of earlier runs included} */
  public int generations() {
    return history().size();
  }

  /** {@return the finished generations, those of earlier runs included} */
  public List<Generation> history() {
    return state.history();
  }

  /**
   * Keeps other runs out of the folder, and deletes the temporary files that a killed one left.
   * {@link #advance()} does this for its own duration; call it to hold the folder in between too.
   *
   * @return what to close to free the folder
   * @throws IOException if the folder is locked, or another run has added a generation to it since
   *     this one opened it
   */
  public Closeable lockFolder() throws IOException {
    LockFile acquired =
        LockFile.acquire(
            folder.resolve("learning.lock"), folder + " is in use by another learning run");
    try {
      Path file = folder.resolve(CHECKPOINT);
      if (Files.exists(file) && Checkpoint.read(file).history().size() > generations()) {
        throw new IOException(folder + " was advanced by another learning run: open it again");
      }
      AtomicFiles.deleteDrafts(folder);
      for (int number = 1; number <= generations() + 1; number++) {
        if (Files.isDirectory(gamesOf(number))) {
          AtomicFiles.deleteDrafts(gamesOf(number));
        }
      }
    } catch (IOException | RuntimeException e) {
      acquired.close();
      throw e;
    }
    lock = acquired;
    return acquired;
  }

  /**
   * {@return one more generation, once it is safe in the folder}
   *
   * @throws IOException if the folder cannot be read or written, or {@linkplain #lockFolder()
   *     another run has it}
   * @throws InterruptedException if the thread is interrupted; the games played so far are kept
   * @throws IllegalStateException if training diverges; the last generation then stands
   */
  @SuppressWarnings("try") // The lock is only held.
  public Generation advance() throws IOException, InterruptedException {
    try (Closeable unused = lock != null && lock.isHeld() ? null : lockFolder()) {
      return nextGeneration();
    } catch (ClosedByInterruptException e) {
      Thread.interrupted();
      throw new InterruptedException("learning was interrupted");
    }
  }

  private Generation nextGeneration() throws IOException, InterruptedException {
    int number = generations() + 1;
    long ownSeed = seed * 100_003 + number;
    int games = play(number, ownSeed);
    List<TrainingReport> reports = new ArrayList<>();
    PatternTrainer trainer =
        PatternTrainer.builder().seed(ownSeed).threads(threads).onReport(reports::add).build();
    PatternNetwork candidate = trainer.fit(state.candidate(), latestShards(number));
    Match match =
        Match.builder()
            .games(Math.min(MATCH_GAMES, 2 * games))
            .openings(randomOpenings(ownSeed))
            .threads(threads)
            .build();
    double share = match.play(player(candidate), player(champion())).pointShare();
    if (Thread.interrupted()) {
      throw new InterruptedException("learning was interrupted");
    }
    TrainingReport fit = reports.get(reports.size() - 1);
    Generation generation =
        new Generation(number, games, fit.trainingError(), fit.validationError(), share);
    Checkpoint next =
        state.after(generation, generation.isPromoted() ? calibrated(candidate) : candidate);
    next.write(folder.resolve(CHECKPOINT));
    state = next;
    return generation;
  }

  private static PatternNetwork calibrated(PatternNetwork network) throws InterruptedException {
    try {
      return network.withCalibration(CALIBRATOR.calibrate(network, network.board()));
    } catch (EvaluatorException flippedSign) {
      return network; // An early champion may still be that bad, and then plays without pruning.
    } catch (CancellationException e) {
      Thread.interrupted();
      throw new InterruptedException("learning was interrupted");
    }
  }

  private int play(int number, long ownSeed) throws IOException, InterruptedException {
    int wanted = (int) Math.min(mostGames, FIRST_GAMES * StrictMath.pow(GROWTH, number - 1));
    int each = Math.min(SHARD_GAMES, wanted);
    SelfPlay.builder(champion())
        .startPosition(start)
        .depth(depth)
        .solveFrom(solveFrom)
        .gamesPerShard(each)
        .seed(ownSeed)
        .threads(threads)
        .build()
        .addShards(gamesOf(number), wanted / each);
    return wanted / each * each;
  }

  /** Not the balanced ones, which the bundled network would choose. */
  private Openings randomOpenings(long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    List<Game> openings = new ArrayList<>();
    while (openings.size() < MATCH_GAMES / 2) {
      Game game = Game.from(start);
      for (int ply = 0; ply < OPENING_PLIES; ply++) {
        Game next = game.play(Players.random().choose(game.position(), random));
        game = next.position().isOver() ? game : next;
      }
      openings.add(game);
    }
    return Openings.of(openings);
  }

  private List<Path> latestShards(int last) throws IOException {
    List<Path> shards = new ArrayList<>();
    for (int number = Math.max(1, last - WINDOW + 1); number <= last; number++) {
      if (Files.isDirectory(gamesOf(number))) {
        try (Stream<Path> files = Files.list(gamesOf(number))) {
          files.filter(file -> file.toString().endsWith(".samples")).sorted().forEach(shards::add);
        }
      }
    }
    return shards;
  }

  private Path gamesOf(int generation) {
    return folder.resolve(String.format(Locale.ROOT, "generation-%03d", generation));
  }

  private Player player(PatternNetwork network) {
    Engine engine = Engine.builder().evaluator(network).selective(false).build();
    return Players.of(engine, Limits.depth(depth).withSolveFrom(solveFrom));
  }

  /** Collects the settings of a run, which may differ when it is resumed. Not thread-safe. */
  public static final class Builder {
    private @Nullable PatternNetwork start;
    private @Nullable Position startPosition;
    private int depth = 2;
    private int solveFrom = 10;
    private int mostGames = 100_000;
    private int threads = 1;
    private long seed;

    private Builder() {}

    /**
     * Sets the first champion of a new run.
     *
     * @param start by default {@link PatternNetwork#random(long, BoardShape)} of the seed
     * @return this builder
     */
    public Builder start(PatternNetwork start) {
      this.start = Objects.requireNonNull(start, "start");
      return this;
    }

    /**
     * Sets where games begin, and so the board and the goal.
     *
     * @param position by default the initial one of the champion's board, which for a new run is
     *     8×8
     * @return this builder
     * @throws IllegalArgumentException if the game is over there
     */
    public Builder startPosition(Position position) {
      this.startPosition = SelfPlay.playable(position);
      return this;
    }

    /**
     * Sets how far each move is searched, in self-play and in matches.
     *
     * @param plies at least 1; by default 2
     * @return this builder
     * @throws IllegalArgumentException if it is less
     */
    public Builder depth(int plies) {
      this.depth = Checks.atLeastOne("depth", plies);
      return this;
    }

    /**
     * Sets from where play is exact.
     *
     * @param empties 0 to 64; by default 10
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder solveFrom(int empties) {
      this.solveFrom = Checks.inRange("empties to solve from", empties, 0, 64);
      return this;
    }

    /**
     * Caps the games of a generation, which start at 2,000 and grow by a tenth each time.
     *
     * @param games at least 10; by default 100,000
     * @return this builder
     * @throws IllegalArgumentException if it is less
     */
    public Builder mostGames(int games) {
      if (games < 10) {
        throw new IllegalArgumentException("a generation needs at least 10 games, not " + games);
      }
      this.mostGames = games;
      return this;
    }

    /**
     * Sets how many games are played at once. Fitting uses the caller's thread.
     *
     * @param threads 1, the default, to 256
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder threads(int threads) {
      this.threads = Checks.threads(threads);
      return this;
    }

    /**
     * Sets what decides every random choice.
     *
     * @param seed by default 0
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * {@return the run in a folder: resumed if it holds a checkpoint, and otherwise new}
     *
     * @param folder it is created if need be
     * @throws IOException if it cannot be created, or its checkpoint is damaged or too new
     * @throws IllegalArgumentException if the champion is for another board than the start position
     */
    public Learning open(Path folder) throws IOException {
      Path file = Files.createDirectories(folder).resolve(CHECKPOINT);
      Checkpoint state = Files.exists(file) ? Checkpoint.read(file) : first();
      BoardShape board = state.champion().board();
      if (startPosition != null && !startPosition.shape().equals(board)) {
        throw new IllegalArgumentException(
            "the network of "
                + folder
                + " is for the board "
                + board
                + ", not "
                + startPosition.shape());
      }
      return new Learning(this, folder, state);
    }

    private Checkpoint first() {
      BoardShape board = startPosition == null ? BoardShape.STANDARD : startPosition.shape();
      PatternNetwork network = start == null ? PatternNetwork.random(seed, board) : start;
      return new Checkpoint(List.of(), network, network);
    }
  }
}
