package io.github.othello4j.search.human;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.internal.WeightedChoice;
import io.github.othello4j.search.match.Player;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * How people of a given rating play the ordinary game on 8×8. Immutable and thread-safe.
 *
 * <pre>{@code
 * Map<Move, Double> chances = HumanModel.bundled().probabilities(engine, position, 1400);
 * }</pre>
 *
 * <p>A small network judges each move by its look on the board, by how many people know it as an
 * opening, and by full-width searches to depth 4, or to the end from 10 empty squares. Of an engine
 * it uses only the evaluator, which should be {@linkplain Engine.Builder#calibrate() calibrated}.
 * No clock is involved, so the answers are the same on any device.
 */
public final class HumanModel {
  /** Absolute, because a shrinker may move this class to another package. */
  private static final String RESOURCE = "/io/github/othello4j/search/human/bundled.human";

  private static @Nullable HumanModel bundled;

  private final ModelFile content;

  HumanModel(ModelFile content) {
    this.content = content;
  }

  /**
   * {@return the model in the jar, which is loaded at the first call and then shared} It was fitted
   * to tournament games, and its ratings are those of the Fédération Française d'Othello.
   *
   * @throws UncheckedIOException if the jar's copy is missing or damaged
   */
  public static synchronized HumanModel bundled() {
    if (bundled == null) {
      try (InputStream in = HumanModel.class.getResourceAsStream(RESOURCE)) {
        if (in == null) {
          throw new IOException(
              Platform.isTeaVm()
                  ? "TeaVM has not embedded bundled.human: fetch it, and use HumanModel.load"
                  : "the resource bundled.human is missing from the jar");
        }
        bundled = read(in, "the resource bundled.human");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return bundled;
  }

  /**
   * {@return the model in a file}
   *
   * @param file one that {@link #save(Path)} wrote
   * @throws IOException if it cannot be read, is damaged, is of another kind or is from a newer
   *     version; the message names the file
   */
  public static HumanModel load(Path file) throws IOException {
    return new HumanModel(FileContainer.HUMAN_MODEL.read(file, (in, v) -> ModelFile.decode(in)));
  }

  /**
   * {@return the model in a stream, such as a resource}
   *
   * @param in it is read to its end and left open
   * @throws IOException as for {@link #load(Path)}
   */
  public static HumanModel load(InputStream in) throws IOException {
    return read(in, FileContainer.STREAM);
  }

  private static HumanModel read(InputStream in, String source) throws IOException {
    return new HumanModel(
        FileContainer.HUMAN_MODEL.read(in, source, (bytes, v) -> ModelFile.decode(bytes)));
  }

  /**
   * Writes this model with a checksum. The file is replaced atomically.
   *
   * @param file where to
   * @throws IOException if it cannot be written; an existing file then stays as it was
   */
  public void save(Path file) throws IOException {
    AtomicFiles.write(file, this::save);
  }

  /**
   * Writes the bytes of this model's file.
   *
   * @param out where to; it is left open
   * @throws IOException if it cannot be written
   */
  public void save(OutputStream out) throws IOException {
    content.write(out);
  }

  /** {@return the lowest rating that this model knows} */
  public int minRating() {
    return content.scale().min();
  }

  /** {@return the highest rating that this model knows} */
  public int maxRating() {
    return content.scale().max();
  }

  /** {@return whose games and ratings were used, to show beside a rating; it may be empty} */
  public String credit() {
    return content.credit();
  }

  /**
   * {@return the chance that a person of a rating plays each legal move} The map is unmodifiable
   * and in the order of {@link Position#legalMoves()}. Its values are positive and add up to 1.
   *
   * @param engine whose evaluator judges the moves
   * @param position one of the ordinary game that is not over
   * @param rating {@link #minRating()} to {@link #maxRating()}
   * @throws IllegalArgumentException if the position or the rating is another
   * @throws EvaluatorException if the evaluator fails
   */
  public Map<Move, Double> probabilities(Engine engine, Position position, int rating) {
    return probabilities(engine, position, rating, Limits.none());
  }

  /**
   * {@return the chances, from shallower searches if a limit or an interrupt comes first}
   *
   * @param engine whose evaluator judges the moves
   * @param position one of the ordinary game that is not over
   * @param rating {@link #minRating()} to {@link #maxRating()}
   * @param limits such as a game clock or a cancellation
   * @throws IllegalArgumentException if the position or the rating is another
   * @throws EvaluatorException if the evaluator fails
   */
  public Map<Move, Double> probabilities(
      Engine engine, Position position, int rating, Limits limits) {
    return byMove(position, chances(engine, position, RecentMoves.UNKNOWN, rating, limits));
  }

  /**
   * {@return the chances in a game's position, given its last two moves} People look first at what
   * has just changed, so this predicts a little better than the position alone.
   *
   * @param engine whose evaluator judges the moves
   * @param game an ordinary one that is not over
   * @param rating {@link #minRating()} to {@link #maxRating()}
   * @throws IllegalArgumentException if the game or the rating is another
   * @throws EvaluatorException if the evaluator fails
   */
  public Map<Move, Double> probabilities(Engine engine, Game game, int rating) {
    RecentMoves recent = RecentMoves.before(game.positions(), game.moves().size());
    return byMove(game.position(), chances(engine, game.position(), recent, rating, Limits.none()));
  }

  private static Map<Move, Double> byMove(Position position, double[] chances) {
    Map<Move, Double> byMove = new LinkedHashMap<>();
    for (Move move : position.legalMoves()) {
      byMove.put(move, chances[byMove.size()]);
    }
    return Collections.unmodifiableMap(byMove);
  }

  /**
   * {@return a move drawn by its {@linkplain #probabilities chance}; {@link Move#PASS} when a pass
   * is forced} The same position and seed give the same move.
   *
   * @param engine whose evaluator judges the moves
   * @param position one of the ordinary game that is not over
   * @param rating {@link #minRating()} to {@link #maxRating()}
   * @param seed draw one for each game
   * @throws IllegalArgumentException if the position or the rating is another
   * @throws EvaluatorException if the evaluator fails
   */
  public Move choose(Engine engine, Position position, int rating, long seed) {
    return choose(engine, position, rating, seed, Limits.none());
  }

  /**
   * {@return a drawn move, after shallower searches if a limit or an interrupt comes first}
   *
   * @param engine whose evaluator judges the moves
   * @param position one of the ordinary game that is not over
   * @param rating {@link #minRating()} to {@link #maxRating()}
   * @param seed draw one for each game
   * @param limits such as a game clock or a cancellation
   * @throws IllegalArgumentException if the position or the rating is another
   * @throws EvaluatorException if the evaluator fails
   */
  public Move choose(Engine engine, Position position, int rating, long seed, Limits limits) {
    double[] chances = chances(engine, position, RecentMoves.UNKNOWN, rating, limits);
    int drawn = WeightedChoice.byWeight(chances, WeightedChoice.random(seed, position));
    return position.legalMoves().get(drawn);
  }

  /**
   * {@return the opponent of a rating as a player for matches, which give it its seeds and clock}
   *
   * @param engine whose evaluator judges the moves
   * @param rating {@link #minRating()} to {@link #maxRating()}
   * @throws IllegalArgumentException if it is out of range
   */
  public Player player(Engine engine, int rating) {
    return new HumanPlayer(this, Objects.requireNonNull(engine, "engine"), checked(rating));
  }

  /**
   * {@return how often a person of a rating finds a move that is known to be the best} That differs
   * from its {@linkplain #probabilities chance}, because people see some of what the model's own
   * searches miss. From 10 empty squares, any move that is as good counts too.
   *
   * @param engine whose evaluator judges the moves
   * @param position one of the ordinary game that is not over
   * @param best the best move by a deep search or the solver
   * @param rating {@link #minRating()} to {@link #maxRating()}
   * @throws IllegalArgumentException if the position or the rating is another
   * @throws IllegalMoveException if the move is illegal
   * @throws EvaluatorException if the evaluator fails
   * @throws CancellationException if the thread is interrupted
   */
  public double chanceOfBest(Engine engine, Position position, Move best, int rating) {
    double skill = content.scale().skill(checked(rating));
    boolean choice = hasChoice(position);
    position.play(best);
    if (!choice) {
      return 1;
    }
    Lookahead ahead = Lookahead.whole(Lookahead.fullWidth(engine), position);
    double[] chances = content.preferences(ahead).chances(skill);
    int index = ahead.indexOf(best);
    if (position.emptyCount() > Lookahead.EXACT_EMPTIES) {
      return content.insight().correct(chances[index], skill);
    }
    double chance = 0;
    for (int move = 0; move < chances.length; move++) {
      boolean asGood =
          ahead.score(Lookahead.DEEPEST, move) >= ahead.score(Lookahead.DEEPEST, index);
      chance += asGood ? chances[move] : 0;
    }
    return Math.min(1, chance);
  }

  /**
   * {@return what one side's moves in a game say of its player's rating} {@link RatingEstimate#and}
   * adds more games. Every move counts, so start the game after any that the player did not choose.
   *
   * @param engine whose evaluator judges the moves; one that is weaker than the model was fitted
   *     with gives lower ratings, so use {@link Engine#create()} with the bundled model
   * @param game an ordinary one, finished or not
   * @param side the player's
   * @throws IllegalArgumentException if the game has another board or goal
   * @throws EvaluatorException if the evaluator fails
   * @throws CancellationException if the thread is interrupted
   */
  public RatingEstimate rate(Engine engine, Game game, Side side) {
    Objects.requireNonNull(side, "side");
    requireOrdinary(game.start());
    Engine fullWidth = Lookahead.fullWidth(engine);
    Likelihood all = Likelihood.NONE;
    Position position = game.start();
    for (Move move : game.moves()) {
      if (position.sideToMove() == side && hasChoice(position)) {
        Lookahead ahead = Lookahead.whole(fullWidth, position);
        all = all.and(Likelihood.of(content.preferences(ahead), ahead.indexOf(move)));
      }
      position = position.play(move);
    }
    return new RatingEstimate(content, all);
  }

  private double[] chances(
      Engine engine, Position position, RecentMoves recent, int rating, Limits limits) {
    double skill = content.scale().skill(checked(rating));
    if (!hasChoice(position)) {
      return new double[] {1};
    }
    Lookahead ahead = Lookahead.of(Lookahead.fullWidth(engine), position, limits);
    return content.preferences(ahead, recent).chances(skill);
  }

  private int checked(int rating) {
    return Checks.inRange("rating", rating, minRating(), maxRating());
  }

  private static boolean hasChoice(Position position) {
    requireOrdinary(position);
    if (position.isOver()) {
      throw new IllegalArgumentException("the game is over, so there is no move in " + position);
    }
    return Long.bitCount(position.legalSquares()) > 1;
  }

  static void requireOrdinary(Position position) {
    if (!position.shape().equals(BoardShape.STANDARD)) {
      throw new IllegalArgumentException(
          "ratings are for the ordinary game on 8x8, not for the " + position.shape() + " board");
    }
  }

  /** {@return the range and the credit, for people; the form may change} */
  @Override
  public String toString() {
    String range = "ratings " + minRating() + " to " + maxRating();
    return credit().isEmpty() ? range : range + " (" + credit() + ")";
  }
}
