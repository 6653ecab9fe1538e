package io.github.othello4j.search.human;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;

/**
 * Fits a {@link HumanModel} to games of rated players, on any scale of ratings. Not thread-safe.
 *
 * <pre>{@code
 * HumanModelFitter fitter = HumanModelFitter.of(engine).credit("our club");
 * fitter.add(game, Side.BLACK, "Ada", 1650);
 * fitter.fit().save(file);
 * }</pre>
 *
 * <p>One player in eight is kept out of the network's training, to measure how wide a rating's
 * interval must be and how often people find a best move. The same games in the same order give the
 * same model on any number of threads, if the engine has one. A move takes about two milliseconds
 * and 500 bytes.
 */
public final class HumanModelFitter {
  /** Fewer cannot even teach the network to prefer a good move. */
  private static final int FEWEST_CHOICES = 500;

  /** Of the time, the shallow searches take about this share, and the training most of the rest. */
  private static final double SEARCH_SHARE = 0.65;

  private static final int SEARCHES_A_REPORT = 1024;

  private record RatedGame(Game game, Side side, String player, int rating) {}

  private final Engine engine;
  private final List<RatedGame> games = new ArrayList<>();
  private String credit = "";
  private int threads = 1;
  private DoubleConsumer listener = done -> {};

  private HumanModelFitter(Engine engine) {
    this.engine = Objects.requireNonNull(engine, "engine");
  }

  /**
   * {@return a fitter without games}
   *
   * @param engine what judges the moves; the model suits its evaluator best
   */
  public static HumanModelFitter of(Engine engine) {
    return new HumanModelFitter(engine);
  }

  /**
   * Adds one side's moves in a game.
   *
   * @param game an ordinary one, finished or not
   * @param side the player's
   * @param player a name that is the same in all of the player's games; the model does not keep it
   * @param rating the player's at the time, higher when stronger
   * @return this fitter
   * @throws IllegalArgumentException if the game has another board or goal
   */
  public HumanModelFitter add(Game game, Side side, String player, int rating) {
    HumanModel.requireOrdinary(game.start());
    Objects.requireNonNull(side, "side");
    games.add(new RatedGame(game, side, Objects.requireNonNull(player, "player"), rating));
    return this;
  }

  /**
   * Sets the model's {@link HumanModel#credit()}.
   *
   * @param credit whose games and ratings these are; by default empty
   * @return this fitter
   */
  public HumanModelFitter credit(String credit) {
    this.credit = Objects.requireNonNull(credit, "credit");
    return this;
  }

  /**
   * Sets how many threads search. The network is trained on one.
   *
   * @param threads 1, the default, to 256
   * @return this fitter
   * @throws IllegalArgumentException if it is out of range
   */
  public HumanModelFitter threads(int threads) {
    this.threads = Checks.threads(threads);
    return this;
  }

  /**
   * Sets who is told of progress.
   *
   * @param listener gets the share that is done, from 0 to 1, on the thread that calls {@link #fit}
   * @return this fitter
   */
  public HumanModelFitter onProgress(DoubleConsumer listener) {
    this.listener = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /**
   * {@return the model of the games so far} Its range is that of all but the outlying ratings.
   *
   * @throws IllegalArgumentException if there are under 8 players or 500 moves with a choice, or
   *     the ratings do not differ
   * @throws EvaluatorException if the evaluator fails
   * @throws InterruptedException if the thread is interrupted
   */
  public HumanModel fit() throws InterruptedException {
    require(games.stream().map(RatedGame::player).distinct().count(), Fit.ONE_IN, "rated players");
    RatingScale scale = RatingScale.covering(games.stream().mapToInt(RatedGame::rating).toArray());
    List<Choice> choices = choices(scale);
    require(choices.size(), FEWEST_CHOICES, "moves with a choice");
    Fit fit = new Fit(engine, threads, scale, choices, lookaheads(choices));
    ModelFile content =
        fit.run(credit, done -> listener.accept(SEARCH_SHARE + (1 - SEARCH_SHARE) * done));
    listener.accept(1);
    return new HumanModel(content);
  }

  private static void require(long count, int fewest, String what) {
    if (count < fewest) {
      throw new IllegalArgumentException(
          "a model needs at least " + fewest + " " + what + ", but the games have " + count);
    }
  }

  private List<Choice> choices(RatingScale scale) {
    List<Choice> choices = new ArrayList<>();
    for (int number = 0; number < games.size(); number++) {
      RatedGame rated = games.get(number);
      List<Position> positions = rated.game().positions();
      List<Move> moves = rated.game().moves();
      double skill = scale.skill(rated.rating());
      for (int at = 0; at < moves.size(); at++) {
        Position position = positions.get(at);
        if (position.sideToMove() == rated.side() && Long.bitCount(position.legalSquares()) > 1) {
          RecentMoves recent = RecentMoves.before(positions, at);
          choices.add(new Choice(position, recent, moves.get(at), rated.player(), number, skill));
        }
      }
    }
    return choices;
  }

  private Map<Position, Lookahead> lookaheads(List<Choice> choices) throws InterruptedException {
    Engine fullWidth = Lookahead.fullWidth(engine);
    Map<Position, Lookahead> found = new ConcurrentHashMap<>();
    for (int from = 0; from < choices.size(); from += SEARCHES_A_REPORT) {
      List<Choice> part = choices.subList(from, Math.min(choices.size(), from + SEARCHES_A_REPORT));
      ParallelJobs.run(
          "fitting",
          threads,
          part.size(),
          (number, stop) -> {
            Position position = part.get(number).position();
            if (!found.containsKey(position)) {
              found.put(position, Lookahead.of(fullWidth, position, Limits.none()));
            }
          });
      listener.accept(SEARCH_SHARE * from / choices.size());
    }
    return found;
  }
}
