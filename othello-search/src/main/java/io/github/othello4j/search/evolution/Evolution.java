package io.github.othello4j.search.evolution;

import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.network.DenseNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Evolves dense networks. In each generation every network plays every other with both colours,
 * looking one ply ahead. The next has the champions, a few losers, a few newcomers, and otherwise
 * offspring of the best quarter: one in five cloned, the rest mutated.
 *
 * <pre>{@code
 * Evolution evolution = Evolution.builder().seed(1).threads(2).build();
 * while (evolution.generations() < 100) {
 *   evolution.advance();
 * }
 * evolution.champion().save(file);
 * }</pre>
 *
 * <p>The same settings give the same networks on any number of threads. Not thread-safe.
 */
public final class Evolution {
  /** One place in this many goes to a past champion. */
  private static final int VETERANS = 8;

  private final Arena arena;
  private final Breeder breeder;
  private final PromotionGate gate;
  private final boolean keepChampions;

  /** A fair sample of the past champions, so that memory stays bounded. */
  private final List<DenseNetwork> veterans = new ArrayList<>();

  private List<DenseNetwork> field;
  private List<DenseNetwork> ranking = List.of();
  private DenseNetwork champion;
  private int pastChampions;
  private int generations;
  private long nextSeed;

  private Evolution(Builder builder) {
    this.arena = new Arena(builder.randomMoves, builder.threads);
    this.breeder =
        new Breeder(builder.hiddenLayers, builder.mutation, builder.symmetric, builder.blend);
    this.gate = new PromotionGate(arena);
    this.keepChampions = builder.keepChampions;
    Random random = new Random(builder.seed);
    this.field =
        Stream.generate(() -> breeder.randomNetwork(random))
            .limit(builder.population)
            .collect(Backports.toList());
    this.champion = field.get(0);
    this.nextSeed = random.nextLong();
  }

  /** {@return a builder with every default} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Plays one generation's games, names its champion and breeds the next.
   *
   * @throws InterruptedException if the thread is interrupted; nothing has changed then, so another
   *     call plays the same generation
   */
  public void advance() throws InterruptedException {
    Random random = new Random(nextSeed);
    List<DenseNetwork> ranked = arena.roundRobin(field, random);
    DenseNetwork winner = ranked.get(0);
    List<DenseNetwork> champions = new ArrayList<>();
    if (keepChampions) {
      if (!winner.equals(champion) && gate.accepts(winner, random)) {
        retire(champion, random);
        champion = winner;
      }
      champions.add(champion);
      champions.addAll(veterans);
    } else {
      champion = winner;
    }
    ranking = ranked;
    field = breeder.breed(ranked, champions, random);
    nextSeed = random.nextLong();
    generations++;
  }

  /** Reservoir sampling: each past champion is as likely as any other to have a place. */
  private void retire(DenseNetwork deposed, Random random) {
    int place = random.nextInt(++pastChampions);
    if (veterans.size() < field.size() / VETERANS) {
      veterans.add(deposed);
    } else if (place < veterans.size()) {
      veterans.set(place, deposed);
    }
  }

  /** {@return how many generations have been played} */
  public int generations() {
    return generations;
  }

  /** {@return the best network so far; an untrained one before the first generation} */
  public DenseNetwork champion() {
    return champion;
  }

  /**
   * {@return the last generation from best to worst in its round robin} The list is unmodifiable,
   * and empty before the first generation.
   */
  public List<DenseNetwork> ranking() {
    return ranking;
  }

  /** Collects the settings of an evolution. Not thread-safe. */
  public static final class Builder {
    private List<Integer> hiddenLayers = List.of(8);
    private int population = 20;
    private double mutation = 0.7;
    private int randomMoves = 8;
    private boolean keepChampions = true;
    private boolean symmetric = true;
    private boolean blend = true;
    private int threads = 1;
    private long seed;

    private Builder() {}

    /**
     * Sets the shape of the networks. The default is one hidden layer of 8.
     *
     * @param units the width of each hidden layer, as for {@link DenseNetwork#random}
     * @return this builder
     * @throws IllegalArgumentException if that refuses them
     */
    public Builder hiddenLayers(int... units) {
      this.hiddenLayers = DenseNetwork.random(0, units).hiddenLayers();
      return this;
    }

    /**
     * Sets the number of networks, 20 by default. A generation's games grow with its square.
     *
     * @param networks 8 to 1,000
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder population(int networks) {
      this.population = Checks.inRange("the population", networks, 8, 1000);
      return this;
    }

    /**
     * Sets the strength of a {@linkplain DenseNetwork#mutate mutation}, 0.7 by default.
     *
     * @param strength 0 to 100
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder mutation(double strength) {
      if (!(strength >= 0 && strength <= 100)) {
        throw new IllegalArgumentException("the mutation must be 0 to 100, not " + strength);
      }
      this.mutation = strength;
      return this;
    }

    /**
     * Sets how many random moves open each pair of games, 8 by default. With none, two networks
     * always play the same two games, and selection rewards those lines rather than skill.
     *
     * @param moves 0 to 40
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder randomMoves(int moves) {
      this.randomMoves = Checks.inRange("the random moves", moves, 0, 40);
      return this;
    }

    /**
     * Sets whether the champion and some past champions keep their places in the field, as they do
     * by default. A round robin's winner then takes the title only if, in 1,000 games against
     * random moves, it scores within a point of the best champion so far. Otherwise each winner is
     * the champion, and may leave no offspring.
     *
     * @param keep whether they do
     * @return this builder
     */
    public Builder keepChampions(boolean keep) {
      this.keepChampions = keep;
      return this;
    }

    /**
     * Sets whether every network is made {@linkplain DenseNetwork#symmetric symmetric}, as it is by
     * default. That leaves 10 kinds of square to learn about in place of 64.
     *
     * @param symmetric whether it is
     * @return this builder
     */
    public Builder symmetric(boolean symmetric) {
      this.symmetric = symmetric;
      return this;
    }

    /**
     * Sets whether all offspring come from the mean of the winners, as they do by default, or each
     * from one winner picked at random. The mean keeps what the winners share and drops their luck.
     *
     * @param blend whether they come from the mean
     * @return this builder
     */
    public Builder blendWinners(boolean blend) {
      this.blend = blend;
      return this;
    }

    /**
     * Sets how many threads play, the caller's included; 1 by default. The others work only within
     * {@link Evolution#advance()}.
     *
     * @param threads 1 to 256
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder threads(int threads) {
      this.threads = Checks.threads(threads);
      return this;
    }

    /**
     * Sets the seed of the weights, the openings and the breeding.
     *
     * @param seed any number; 0 by default
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** {@return an evolution of untrained networks} The builder can be changed and used again. */
    public Evolution build() {
      return new Evolution(this);
    }
  }
}
