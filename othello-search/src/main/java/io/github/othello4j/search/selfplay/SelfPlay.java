package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.internal.samples.Shard;
import io.github.othello4j.eval.network.PatternTrainer;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Makes training data for a {@link PatternTrainer}: games from random openings, each position with
 * a score and a best move. They come in numbered shards, whose bytes depend only on the evaluator,
 * the settings and the number. Immutable and thread-safe.
 *
 * <pre>{@code
 * SelfPlay selfPlay = SelfPlay.builder(PatternNetwork.bundled()).depth(4).seed(1).build();
 * List<Path> shards = selfPlay.writeShards(folder, 100, threads, shard -> {});
 * }</pre>
 */
public final class SelfPlay {
  private static final int MOST_GAMES = 100_000;

  private final Engine engine;
  private final Limits limits;
  private final int games;
  private final long seed;

  private SelfPlay(Builder builder) {
    // Pruning applies to the bundled network alone; a copy of it must give the same shards.
    this.engine = Engine.builder().evaluator(builder.evaluator).selective(false).build();
    this.limits = builder.limits;
    this.games = builder.games;
    this.seed = builder.seed;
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
   */
  public static String fileName(int shard) {
    return String.format(Locale.ROOT, "shard-%05d.samples", shard);
  }

  /**
   * Plays one shard on this thread, and then writes it.
   *
   * @param shard its number, from 0
   * @param out where to; it is left open
   * @throws IOException if it cannot be written
   * @throws InterruptedException if the thread is interrupted; nothing is then written
   */
  public void writeShard(int shard, OutputStream out) throws IOException, InterruptedException {
    play(shard).write(out);
  }

  /**
   * {@return the files of the first shards, after playing those that a folder lacks} Each appears
   * whole or not at all, so a run that was stopped can be repeated. Shards that are already there
   * are taken on trust: give each evaluator and each setting a folder of its own.
   *
   * @param folder it is created if need be
   * @param shards how many
   * @param threads how many to play at once; they end with the call
   * @param listener told of each file once it is there, one at a time
   * @throws IOException if a file cannot be written
   * @throws InterruptedException if the thread is interrupted; finished shards are kept
   * @throws IllegalArgumentException if a number is less than 1
   */
  public List<Path> writeShards(Path folder, int shards, int threads, Consumer<Path> listener)
      throws IOException, InterruptedException {
    Checks.atLeastOne("shards", shards);
    Checks.atLeastOne("threads", threads);
    Files.createDirectories(folder);
    List<Path> files = new ArrayList<>();
    for (int shard = 0; shard < shards; shard++) {
      files.add(folder.resolve(fileName(shard)));
    }
    Jobs.run(
        shards,
        threads,
        shard -> {
          if (!Files.exists(files.get(shard))) {
            AtomicFiles.write(files.get(shard), play(shard)::write);
          }
        },
        shard -> listener.accept(files.get(shard)));
    return List.copyOf(files);
  }

  private Shard play(int number) throws InterruptedException {
    Random random = new Random(new SplittableRandom(seed * 1_000_003 + number).nextLong());
    Shard shard = new Shard(games);
    for (int game = 0; game < games; game++) {
      shard.add(Position.initial(), new SelfPlayGame(engine, limits, random).play());
    }
    return shard;
  }

  /** Collects the settings of self-play. Not thread-safe. */
  public static final class Builder {
    private final Evaluator evaluator;
    private Limits limits = Limits.depth(2).withSolveFrom(10);
    private int games = 1000;
    private long seed;

    private Builder(Evaluator evaluator) {
      this.evaluator = evaluator;
    }

    /**
     * Sets how far each move is searched.
     *
     * @param plies at least 1; by default 2
     * @return this builder
     * @throws IllegalArgumentException if it is less
     */
    public Builder depth(int plies) {
      this.limits = limits.withDepth(plies);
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
      this.limits = limits.withSolveFrom(empties);
      return this;
    }

    /**
     * Sets the size of a shard. A game has about 52 labelled positions and takes 260 bytes.
     *
     * @param games 1 to 100,000; by default 1,000
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder gamesPerShard(int games) {
      if (games < 1 || games > MOST_GAMES) {
        throw new IllegalArgumentException("a shard has 1 to 100,000 games, not " + games);
      }
      this.games = games;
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

    /** {@return self-play with these settings} */
    public SelfPlay build() {
      return new SelfPlay(this);
    }
  }
}
