package io.github.othello4j.search.tuning;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.search.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Improves an evaluator's {@linkplain Evaluator#parameters() parameters}, and then plays the new
 * values against the old. Immutable.
 *
 * <pre>{@code
 * Evaluator better = Tuner.builder().threads(2).build().tune(mine).best();
 * }</pre>
 *
 * <p>By default it fits them to positions that the library's best evaluator for the board has
 * played and labelled. A parameter that changes no value on the board is left alone. Unless time
 * limits the games, a seed gives the same values on any number of threads, resumed or not.
 */
public final class Tuner {
  /** The fit's time and memory grow with the square of the number. */
  private static final int MAX_PARAMETERS = 1000;

  /** Told how far the work has come. */
  @FunctionalInterface
  public interface Listener {
    /**
     * Called on the tuner's threads, one call at a time. What it throws reaches the caller.
     *
     * @param stage a word for people
     * @param done the steps of this stage that are complete
     * @param total all its steps, or -1 if that is unknown
     */
    void progress(String stage, long done, long total);
  }

  record Settings(
      Position start,
      @Nullable List<Sample> samples,
      boolean spsa,
      int games,
      Limits limits,
      int matchGames,
      long seed,
      int threads,
      @Nullable Path checkpoint,
      Listener listener) {
    /** The generator of one pair of games in SPSA, or for -1 that of the match. */
    SplittableRandom random(long number) {
      return new SplittableRandom(new SplittableRandom(seed).nextLong() + number).split();
    }
  }

  private final Settings settings;

  private Tuner(Settings settings) {
    this.settings = settings;
  }

  /** {@return a builder with every default} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * {@return the new values, and how they did against the old}
   *
   * @param evaluator one with 1 to 1,000 parameters, whose values are the start
   * @throws IllegalArgumentException if it has not
   * @throws EvaluatorException if it fails, or does not know the board
   * @throws IOException if the checkpoint cannot be written, is damaged or is of another run
   * @throws InterruptedException if the thread is interrupted; the checkpoint then stays
   */
  public TuningResult tune(Evaluator evaluator) throws IOException, InterruptedException {
    BoardShape shape = settings.start().shape();
    ParameterSpace space = new ParameterSpace(evaluator, shape);
    if (space.size() < 1 || space.size() > MAX_PARAMETERS) {
      throw new IllegalArgumentException(
          "tuning needs 1 to 1,000 parameters, and " + evaluator.name() + " has " + space.size());
    }
    if (!evaluator.supports(shape)) {
      throw new EvaluatorException(evaluator.name(), "does not know the " + shape + " board", null);
    }
    Checkpoint checkpoint = new Checkpoint(settings.checkpoint(), describe(evaluator));
    List<Round> rounds = checkpoint.read();
    Optimizer optimizer = optimizer(space);
    if (rounds.isEmpty()) {
      rounds.add(optimizer.start());
    }
    while (true) {
      checkpoint.write(rounds);
      Optional<Round> next = optimizer.next(rounds.size() - 1, rounds.get(rounds.size() - 1));
      if (!next.isPresent()) {
        break;
      }
      rounds.add(next.get());
    }
    Evaluator tuned = space.at(space.rounded(rounds.get(rounds.size() - 1).point()));
    TuningResult result =
        new FinalMatch(settings)
            .judge(
                evaluator,
                tuned,
                rounds.stream()
                    .map(round -> space.parameters(round.point()))
                    .collect(Backports.toList()),
                rounds.stream().map(Round::error).collect(Backports.toList()));
    checkpoint.delete();
    return result;
  }

  private Optimizer optimizer(ParameterSpace space) throws IOException, InterruptedException {
    if (settings.spsa()) {
      return new Spsa(space, settings);
    }
    List<Sample> given = settings.samples();
    List<Sample> samples = given != null ? given : SelfPlayLabels.play(settings);
    if (samples.isEmpty()) {
      throw new IllegalArgumentException("games from " + settings.start() + " give no labels");
    }
    return new TexelFit(space, samples, settings.threads(), settings.listener());
  }

  /** All that decides the rounds. */
  private String describe(Evaluator evaluator) {
    List<Sample> samples = settings.samples();
    String method =
        samples != null
            ? "a fit to " + samples.size() + " samples with the sum " + sum(samples)
            : settings.spsa()
                ? "SPSA in " + settings.games() + " games (" + settings.limits() + ")"
                : "a fit to " + settings.games() + " games";
    return String.join(
            "; ",
            method,
            "seed " + settings.seed(),
            "from " + settings.start(),
            evaluator.name() + " with " + evaluator.parameters())
        .replaceAll("\\R", " ");
  }

  private static double sum(List<Sample> samples) {
    return samples.stream().mapToDouble(Sample::value).sum();
  }

  /** Collects a tuner's settings. Not thread-safe. */
  public static final class Builder {
    private static final int LABEL_GAMES = 2000;
    private static final int SPSA_GAMES = 20_000;

    /** The labels of this many games take about 500 MB. */
    private static final int MAX_LABEL_GAMES = 100_000;

    private Position start = Position.initial();
    private @Nullable List<Sample> samples;
    private boolean spsa;
    private @Nullable Integer games;
    private Limits limits = Limits.nodes(1000);
    private int matchGames = 1000;
    private long seed;
    private int threads = 1;
    private @Nullable Path checkpoint;
    private Listener listener = (stage, done, total) -> {};

    private Builder() {}

    /**
     * Sets where games begin, and so the board and the goal.
     *
     * @param start by default {@link Position#initial()}
     * @return this builder
     * @throws IllegalArgumentException if the game is over there
     */
    public Builder startPosition(Position start) {
      if (start.isOver()) {
        throw new IllegalArgumentException("no game can be played from " + start);
      }
      this.start = start;
      return this;
    }

    /**
     * Sets what to fit the parameters to, in place of the tuner's own labels.
     *
     * @param samples from shards or {@linkplain Sample#ofGame games}, on the board of the start
     * @return this builder
     * @throws IllegalArgumentException if there is none
     */
    public Builder samples(List<Sample> samples) {
      Checks.atLeastOne("samples", samples.size());
      this.samples = List.copyOf(samples);
      return this;
    }

    /**
     * Tunes by games instead of labels. That takes far longer, but aims at strength itself.
     *
     * @return this builder
     */
    public Builder spsa() {
      this.spsa = true;
      return this;
    }

    /**
     * Sets how many games are played to tune by.
     *
     * @param games by default 2,000 for labels, of which there may be 100,000, and 20,000 for SPSA
     * @return this builder
     * @throws IllegalArgumentException if it is less than 1
     */
    public Builder games(int games) {
      this.games = Checks.inRange("games", games, 1, 1_000_000_000);
      return this;
    }

    /**
     * Sets the search of each move in SPSA and in the final match.
     *
     * @param limits by default 1,000 nodes
     * @return this builder
     */
    public Builder limits(Limits limits) {
      this.limits = Objects.requireNonNull(limits, "limits");
      return this;
    }

    /**
     * Sets the length of the final match. A short one gets quicker, rougher calibrations.
     *
     * @param games by default 1,000, which show a gain of about 20 Elo
     * @return this builder
     * @throws IllegalArgumentException unless it is even and 2 to a million
     */
    public Builder matchGames(int games) {
      if (Checks.inRange("the games of the match", games, 2, 1_000_000) % 2 != 0) {
        throw new IllegalArgumentException("the games of the match must be even, not " + games);
      }
      this.matchGames = games;
      return this;
    }

    /**
     * Sets what decides all chance.
     *
     * @param seed by default 0
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Sets how many threads work. The caller's is one, and the others end with the call.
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
     * Sets a file that holds the rounds so far, so that a stopped run goes on when it is repeated.
     *
     * @param file it is deleted when the run is complete; by default there is none
     * @return this builder
     */
    public Builder checkpoint(Path file) {
      this.checkpoint = Objects.requireNonNull(file, "file");
      return this;
    }

    /**
     * Sets who is told of the progress.
     *
     * @param listener by default nobody
     * @return this builder
     */
    public Builder onProgress(Listener listener) {
      this.listener = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /**
     * {@return a tuner with these settings}
     *
     * @throws IllegalArgumentException if a sample is on another board than the start, if samples
     *     are given together with SPSA or a number of games, or if there are too many games
     */
    public Tuner build() {
      if (samples != null && (spsa || games != null)) {
        throw new IllegalArgumentException("with given samples, no games are played to tune by");
      }
      for (Sample sample : samples == null ? List.<Sample>of() : samples) {
        if (!sample.position().shape().equals(start.shape())) {
          throw new IllegalArgumentException(
              "a sample is on the board " + sample.position().shape() + ", not " + start.shape());
        }
      }
      int count = Objects.requireNonNullElse(games, spsa ? SPSA_GAMES : LABEL_GAMES);
      if (!spsa) {
        Checks.inRange("games to label", count, 1, MAX_LABEL_GAMES);
      }
      return new Tuner(
          new Settings(
              start,
              samples,
              spsa,
              count,
              limits,
              matchGames,
              seed,
              threads,
              checkpoint,
              listener));
    }
  }
}
