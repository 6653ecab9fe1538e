package io.github.othello4j.search.play;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.internal.WeightedChoice;
import io.github.othello4j.search.match.Player;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A strength of play, from 1 (close to random) to 30. Immutable.
 *
 * <pre>{@code
 * Move move = Level.of(12).choose(engine, position, seed);
 * }</pre>
 *
 * <p>In the ordinary game the middle levels are {@linkplain #rating() ratings}: they draw their
 * moves from the {@link HumanModel}, and so err as people do. The levels below them are the weakest
 * rating with more and more chance mixed in.
 *
 * <p>The levels above them, and all levels on other boards, search within a node budget, solve from
 * an endgame horizon on, and pick among the moves that lose at most an allowed loss, a smaller loss
 * being likelier.
 *
 * <p>A level always looks at least one move ahead, and varies its first moves with the seed. No
 * clock is involved, so it plays alike on any device; only the top band also stops after two
 * seconds. The levels are calibrated for {@link Engine#create()}, and may be tuned again.
 */
public final class Level {
  /** The number of the weakest level. */
  public static final int MIN = 1;

  /** The number of the strongest level. */
  public static final int MAX = 30;

  private static final int LEVELS_A_BAND = 5;
  private static final Duration TOP_BAND_TIME = Duration.ofSeconds(2);

  /** While there are fewer discs than this, every level allows enough loss to vary its opening. */
  private static final int OPENING_DISCS = 12;

  private static final double OPENING_LOSS = 1.5;

  /** Number, nodes, horizon and allowed loss, spaced by the ladder in docs/opponent.md. */
  private static final List<Level> LEVELS =
      List.of(
          new Level(1, 30, 0, 128),
          new Level(2, 30, 0, 48),
          new Level(3, 30, 0, 36),
          new Level(4, 30, 0, 29),
          new Level(5, 30, 0, 24),
          new Level(6, 30, 2, 20),
          new Level(7, 30, 2, 17),
          new Level(8, 30, 2, 15),
          new Level(9, 30, 4, 13),
          new Level(10, 60, 4, 11.25),
          new Level(11, 100, 4, 10),
          new Level(12, 150, 6, 9),
          new Level(13, 200, 6, 8.25),
          new Level(14, 300, 6, 7.5),
          new Level(15, 400, 8, 6.75),
          new Level(16, 600, 8, 6.25),
          new Level(17, 800, 8, 5.75),
          new Level(18, 1_200, 10, 5.5),
          new Level(19, 1_700, 10, 5),
          new Level(20, 2_500, 10, 4.5),
          new Level(21, 3_500, 12, 4.25),
          new Level(22, 5_000, 12, 3.75),
          new Level(23, 7_000, 12, 3.5),
          new Level(24, 10_000, 14, 3.25),
          new Level(25, 15_000, 14, 2.75),
          new Level(26, 24_000, 14, 2.25),
          new Level(27, 36_000, 16, 1.75),
          new Level(28, 150_000, 16, 0),
          new Level(29, 600_000, 18, 0),
          new Level(30, 5_000_000, 20, 0));

  private final int number;

  /** For each move before the horizon. */
  final long nodes;

  /** The horizon: with at most this many empty squares the level solves, whatever the nodes. */
  final int solveFrom;

  /** How many discs worse than the best, as the level sees it, a move may be. */
  final double allowedLoss;

  private final OpeningBook book;

  /** Null for the bundled one, which is loaded only if a move needs it. */
  private final @Nullable HumanModel model;

  Level(int number, long nodes, int solveFrom, double allowedLoss) {
    this(number, nodes, solveFrom, allowedLoss, OpeningBook.empty(), null);
  }

  private Level(
      int number,
      long nodes,
      int solveFrom,
      double allowedLoss,
      OpeningBook book,
      @Nullable HumanModel model) {
    this.book = book;
    this.model = model;
    this.number = number;
    this.nodes = nodes;
    this.solveFrom = solveFrom;
    this.allowedLoss = allowedLoss;
  }

  /**
   * {@return the level with a number}
   *
   * @param number {@link #MIN} to {@link #MAX}
   * @throws IllegalArgumentException if it is out of range
   */
  public static Level of(int number) {
    return LEVELS.get(Checks.inRange("level", number, MIN, MAX) - MIN);
  }

  /**
   * {@return this level with a book, from which it plays while it can} It {@linkplain
   * OpeningBook#choose chooses} within its own allowed loss. A book of good moves makes a low level
   * stronger than its number.
   *
   * @param book instead of any that it has; a level has none at first
   */
  public Level withBook(OpeningBook book) {
    return new Level(
        number, nodes, solveFrom, allowedLoss, Objects.requireNonNull(book, "book"), model);
  }

  /**
   * {@return this level with a model in place of {@link HumanModel#bundled()}} Under TeaVM, which
   * embeds none, load a copy of that one. A model with another scale of ratings changes the level's
   * strength.
   *
   * @param model for the ordinary game
   */
  public Level withModel(HumanModel model) {
    return new Level(
        number, nodes, solveFrom, allowedLoss, book, Objects.requireNonNull(model, "model"));
  }

  /** {@return the number, from {@link #MIN} to {@link #MAX}} */
  public int number() {
    return number;
  }

  /**
   * {@return the rating in the French Othello federation that this level plays at in the ordinary
   * game} There is none below and above the ratings that the model was fitted to.
   */
  public OptionalInt rating() {
    return Person.ofLevel(number)
        .filter(person -> !person.isExtrapolated())
        .map(person -> OptionalInt.of(person.rating()))
        .orElse(OptionalInt.empty());
  }

  /** {@return the band that this level is in} */
  public Band band() {
    return Band.values()[(number - MIN) / LEVELS_A_BAND];
  }

  /**
   * {@return this level's move; {@link Move#PASS} when a pass is forced} On an engine with one
   * thread, the same position and seed give the same move, unless a level of the top band (26 to
   * 30) runs into its two seconds.
   *
   * @param engine what searches
   * @param position any that is not over
   * @param seed draw one for each game
   * @throws IllegalArgumentException if the game is over
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public Move choose(Engine engine, Position position, long seed) {
    return choose(engine, position, seed, Limits.none());
  }

  /**
   * {@return this level's move, or the best that it has when a limit comes first}
   *
   * @param engine what searches
   * @param position any that is not over
   * @param seed draw one for each game
   * @param limits more limits, such as a game clock or a cancellation
   * @throws IllegalArgumentException if the game is over
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public Move choose(Engine engine, Position position, long seed, Limits limits) {
    return choose(engine, engine::search, engine::analyze, position, seed, limits);
  }

  /**
   * {@return this level's move, searched in a session} What the session remembers makes a level
   * that searches stronger than its number, above all after pondering, and the move then depends on
   * it. A level that plays like a person makes no use of it.
   *
   * @param session what searches
   * @param position any that is not over
   * @param seed draw one for each game
   * @param limits more limits, such as a game clock or a cancellation
   * @throws IllegalArgumentException if the game is over
   * @throws IllegalStateException if it searches, and the session is closed
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public Move choose(SearchSession session, Position position, long seed, Limits limits) {
    return choose(
        session.engine(),
        session::search,
        (at, all) -> session.analyze(at, all, soFar -> {}),
        position,
        seed,
        limits);
  }

  private Move choose(
      Engine engine,
      BiFunction<Position, Limits, SearchResult> search,
      BiFunction<Position, Limits, SearchResult> analyze,
      Position position,
      long seed,
      Limits limits) {
    List<Move> legal = position.legalMoves();
    if (legal.size() == 1) {
      return legal.get(0);
    }
    boolean opening = position.moverCount() + position.opponentCount() < OPENING_DISCS;
    double loss = opening ? Math.max(allowedLoss, OPENING_LOSS) : allowedLoss;
    Optional<Move> known = book.choose(position, loss, seed);
    if (known.isPresent()) {
      return known.get();
    }
    Optional<Person> person = Person.ofLevel(number);
    if (person.isPresent() && position.shape().equals(BoardShape.STANDARD)) {
      HumanModel people = model == null ? HumanModel.bundled() : model;
      return person.get().choose(people, engine, position, seed, limits);
    }
    Limits all = limitsIn(position).and(limits).withAtLeastOnePly();
    if (loss == 0) {
      return search.apply(position, all).bestMove();
    }
    SplitMix random = WeightedChoice.random(seed, position);
    return Losses.pick(analyze.apply(position, all).moves(), loss, random);
  }

  /**
   * {@return this level as a player for matches, which gets its seeds and its clock from the match}
   *
   * @param engine what searches
   */
  public Player player(Engine engine) {
    return new LevelPlayer(this, Objects.requireNonNull(engine, "engine"));
  }

  Limits limitsIn(Position position) {
    Limits limits =
        position.emptyCount() <= solveFrom
            ? Limits.none().withSolveFrom(solveFrom)
            : Limits.nodes(nodes);
    return band() == Band.EXTREMELY_STRONG ? limits.withTime(TOP_BAND_TIME) : limits;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Level that
        && number == that.number
        && book.equals(that.book)
        && Objects.equals(model, that.model);
  }

  @Override
  public int hashCode() {
    return number;
  }

  /** {@return the number and the band, such as {@code level 12 (moderate)}} */
  @Override
  public String toString() {
    return "level " + number + " (" + band() + ")";
  }
}
