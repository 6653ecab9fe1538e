package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.internal.samples.ShardReader;
import io.github.othello4j.eval.internal.samples.ShardWriter;
import io.github.othello4j.eval.network.PatternTrainer;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.eval.samples.SampleReader;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes training data for a {@link PatternTrainer} or a {@link SampleReader}: games from random
 * openings, each position with a score and a best move. They come in numbered shards, whose bytes
 * depend only on the evaluator, the settings and the number. Immutable and thread-safe.
 *
 * <pre>{@code
 * SelfPlay selfPlay = SelfPlay.builder(PatternNetwork.bundled()).depth(4).threads(2).build();
 * List<Path> shards = selfPlay.writeShards(folder, 100);
 * }</pre>
 */
public final class SelfPlay {
  private static final int MAX_GAMES = 100_000;

  /**
   * From this depth on, games have an {@link Amateur}. Its mistakes cut the blending of labels
   * short, which a young network needs to learn quickly.
   */
  private static final int AMATEUR_DEPTH = 4;

  private final Evaluator evaluator;
  private final Position start;
  private final boolean likePeople;
  private final @Nullable MctsOptions mcts;
  private final Limits limits;

  /** For every other game: an even depth undervalues the mover, and an odd one overvalues it. */
  private final Limits shallower;

  /** As a shard records them, but for the evaluator. */
  private final String settings;

  private final int games;
  private final long seed;
  private final int threads;
  private final Consumer<Path> listener;

  private SelfPlay(Builder builder) {
    this.evaluator = builder.evaluator;
    this.start = builder.start;
    this.mcts = builder.mcts;
    this.likePeople = mcts == null && builder.depth >= AMATEUR_DEPTH;
    this.limits = builder.limits.withSolveFrom(builder.solveFrom);
    this.shallower = mcts == null ? limits.withDepth(Math.max(1, builder.depth - 1)) : limits;
    this.games = builder.games;
    this.seed = builder.seed;
    this.threads = builder.threads;
    this.listener = builder.listener;
    this.settings =
        String.join(
            "\n",
            "depth: " + (mcts == null ? builder.depth : "none"),
            "playouts: " + (mcts == null ? "none" : builder.playouts),
            "MCTS options: " + (mcts == null ? "none" : mcts),
            "exact from: " + builder.solveFrom,
            "games a shard: " + games,
            "seed: " + seed,
            "start: " + start);
  }

  /**
   * {@return a builder with every default}
   *
   * @param evaluator plays both sides; its estimates become labels, in discs
   */
  public static Builder builder(Evaluator evaluator) {
    return new Builder(Objects.requireNonNull(evaluator, "evaluator"));
  }

  /**
   * {@return the name that {@link #writeShards} gives a shard's file}
   *
   * @param shard its number, from 0
   * @throws IllegalArgumentException if it is negative
   */
  public static String fileName(int shard) {
    return String.format(Locale.ROOT, "shard-%05d.samples", checked(shard));
  }

  static Position playable(Position start) {
    if (start.isOver()) {
      throw new IllegalArgumentException("no game can be played from " + start);
    }
    return start;
  }

  private static int checked(int shard) {
    return Checks.inRange("a shard's number", shard, 0, Integer.MAX_VALUE);
  }

  /**
   * Plays one shard on this thread, and then writes it.
   *
   * @param shard its number, from 0
   * @param out where to; it is left open
   * @throws IOException if it cannot be written
   * @throws InterruptedException if the thread is interrupted; nothing is then written
   * @throws IllegalArgumentException if the number is negative
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public void writeShard(int shard, OutputStream out) throws IOException, InterruptedException {
    play(checked(shard), allSettings(), new Cancellation()).writeTo(out);
  }

  /**
   * Checks that a shard was played with this evaluator and these settings. {@link #writeShards}
   * does so itself.
   *
   * @param in the shard's bytes; it is left open
   * @param name what a message calls it
   * @return false if the shard does not say how it was played, as those of 0.2.0 and earlier do not
   * @throws IOException if it was played otherwise, with what differs; or if it cannot be read
   * @throws InterruptedException if the thread is interrupted
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public boolean checkShard(InputStream in, String name) throws IOException, InterruptedException {
    return check(in, name, allSettings());
  }

  private static boolean check(InputStream in, String name, String wanted) throws IOException {
    String found = ShardReader.settings(in, name);
    if (!found.isEmpty()) {
      ShardSettings.requireEqual(found, wanted, name);
    }
    return !found.isEmpty();
  }

  private String allSettings() throws InterruptedException {
    Engine engine = Engine.builder().evaluator(evaluator).build();
    return "evaluator: " + ShardSettings.fingerprint(engine, start) + "\n" + settings;
  }

  /**
   * {@return the files of the first shards, after playing those that a folder lacks} Each appears
   * whole or not at all, so a run that was stopped can be repeated.
   *
   * @param folder it is created if need be
   * @param shards how many
   * @throws IOException if a file cannot be written, or if the folder has a shard that was played
   *     with another evaluator or other settings; nothing is then played
   * @throws InterruptedException if the thread is interrupted; finished shards are kept
   * @throws IllegalArgumentException if the number is less than 1
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public List<Path> writeShards(Path folder, int shards) throws IOException, InterruptedException {
    Checks.atLeastOne("shards", shards);
    String wanted = allSettings();
    try (DirectoryStream<Path> kept =
        Files.newDirectoryStream(Files.createDirectories(folder), "shard-*.samples")) {
      for (Path file : kept) {
        try (InputStream in = Files.newInputStream(file)) {
          check(in, file.toString(), wanted);
        }
      }
    }
    return addShards(folder, shards, wanted);
  }

  /** As {@link #writeShards}, but keeps the shards that are there, however they were played. */
  List<Path> addShards(Path folder, int shards) throws IOException, InterruptedException {
    return addShards(folder, shards, allSettings());
  }

  private List<Path> addShards(Path folder, int shards, String recorded)
      throws IOException, InterruptedException {
    Files.createDirectories(folder);
    List<Path> files = new ArrayList<>();
    for (int shard = 0; shard < shards; shard++) {
      files.add(folder.resolve(fileName(shard)));
    }
    Object listening = new Object();
    ParallelJobs.Job job =
        (shard, stop) -> {
          writeIfAbsent(shard, files.get(shard), recorded, stop);
          synchronized (listening) {
            listener.accept(files.get(shard));
          }
        };
    try {
      ParallelJobs.run("self-play", threads, shards, job);
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
    return List.copyOf(files);
  }

  private void writeIfAbsent(int shard, Path file, String recorded, Cancellation stop)
      throws InterruptedException {
    try {
      if (!Files.exists(file)) {
        AtomicFiles.write(file, play(shard, recorded, stop)::writeTo);
      }
    } catch (ClosedByInterruptException e) {
      throw new InterruptedException("self-play was interrupted");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteArrayOutputStream play(int number, String recorded, Cancellation stop)
      throws IOException, InterruptedException {
    Random random = new Random(new SplittableRandom(seed * 1_000_003 + number).nextLong());
    ByteArrayOutputStream shard = new ByteArrayOutputStream();
    ShardWriter writer = new ShardWriter(shard, recorded);
    Engine engine = Engine.builder().evaluator(evaluator).build();
    for (int game = 0; game < games; game++) {
      RandomStart drawn = RandomStart.draw(start, engine, likePeople, random);
      Limits own = game % 2 == 0 ? limits : shallower;
      for (Sample sample :
          newGame(engine, own, random, stop)
              .play(mcts == null ? drawn : drawn.withoutWeakPlayers())) {
        writer.write(sample);
      }
    }
    writer.finish();
    return shard;
  }

  private SelfPlayGame newGame(Engine engine, Limits within, Random random, Cancellation stop) {
    if (mcts == null) {
      return new SelfPlayGame(engine, within, 0, random, stop);
    }
    // The game draws its own moves, because the labels must be those of the best one.
    Algorithm algorithm = Algorithm.mcts(mcts.withTemperature(0));
    Engine tree =
        Engine.builder().evaluator(evaluator).algorithm(algorithm).seed(random.nextLong()).build();
    return new SelfPlayGame(tree, within, mcts.temperature(), random, stop);
  }

  /** Collects the settings of self-play. Not thread-safe. */
  public static final class Builder {
    private final Evaluator evaluator;
    private Limits limits = Limits.depth(2);
    private Position start = Position.initial();
    private int depth = 2;
    private int playouts;
    private @Nullable MctsOptions mcts;
    private int solveFrom = 10;
    private int games = 1000;
    private long seed;
    private int threads = 1;
    private Consumer<Path> listener = file -> {};

    private Builder(Evaluator evaluator) {
      this.evaluator = evaluator;
    }

    /**
     * Sets where games begin, and so the board and the goal.
     *
     * @param start by default {@link Position#initial()}
     * @return this builder
     * @throws IllegalArgumentException if the game is over there
     */
    public Builder startPosition(Position start) {
      this.start = playable(start);
      return this;
    }

    /**
     * Sets how far each move is searched. Every other game is searched one ply less, because labels
     * from depths of one parity are biased.
     *
     * @param plies at least 1; by default 2
     * @return this builder
     * @throws IllegalArgumentException if it is less
     */
    public Builder depth(int plies) {
      this.limits = Limits.depth(plies);
      this.depth = plies;
      this.mcts = null;
      return this;
    }

    /**
     * Searches each move by {@linkplain Algorithm#mcts() Monte Carlo tree search}, in place of a
     * {@link #depth}. Samples then have {@linkplain Sample#visitShares() visit shares}, except
     * where the result is proven. The temperature chooses the move played; the labels are the best
     * one's.
     *
     * @param playouts for each move, at least 1
     * @param options noise and temperature follow from the {@link #seed}
     * @return this builder
     * @throws IllegalArgumentException if there are fewer playouts
     */
    public Builder mcts(int playouts, MctsOptions options) {
      this.limits = Limits.nodes(Checks.atLeastOne("playouts", playouts));
      this.playouts = playouts;
      this.mcts = Objects.requireNonNull(options, "options");
      return this;
    }

    /**
     * Sets from where the labels are exact.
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
     * Sets the size of a shard. A game has about 49 labelled positions and takes 230 bytes.
     *
     * @param games 1 to 100,000; by default 1,000
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder gamesPerShard(int games) {
      this.games = Checks.inRange("games in a shard", games, 1, MAX_GAMES);
      return this;
    }

    /**
     * Sets what decides the random moves.
     *
     * @param seed by default 0
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Sets how many shards {@link SelfPlay#writeShards} plays at once. The caller's thread is one
     * of those that play, and the others end with the call.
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
     * Sets who is told of each file of {@link SelfPlay#writeShards} once it is there, old or new.
     *
     * @param listener called on the threads that play, one call at a time; what it throws ends the
     *     run and reaches the caller
     * @return this builder
     */
    public Builder onShard(Consumer<Path> listener) {
      this.listener = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /** {@return self-play with these settings} */
    public SelfPlay build() {
      return new SelfPlay(this);
    }
  }
}
