package io.github.othello4j.eval.samples;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A position with its labels: a value, a best move, and perhaps each move's share of a search's
 * visits. The side to move can place a disc. Immutable.
 */
public final class Sample {
  private static final int SQUARES = 64;

  private final Position position;
  private final double value;
  private final Move bestMove;
  private final double @Nullable [] visitShares;

  private Sample(Position position, double value, Move bestMove, double @Nullable [] visitShares) {
    this.position = position;
    this.value = value;
    this.bestMove = bestMove;
    this.visitShares = visitShares;
  }

  /**
   * {@return a sample without visit shares}
   *
   * @param position on any board
   * @param value the final margin that the side to move can expect, from -64 to 64 discs
   * @param bestMove a legal move, and not a pass
   * @throws IllegalArgumentException if any of these does not hold
   */
  public static Sample of(Position position, double value, Move bestMove) {
    if (!(Math.abs(value) <= SQUARES)) {
      throw new IllegalArgumentException("a sample's value must be -64 to 64 discs, not " + value);
    }
    if (position.flips(bestMove) == 0) {
      throw new IllegalArgumentException(
          "the best move must place a disc legally, and " + bestMove + " does not in " + position);
    }
    return new Sample(position, value + 0.0, bestMove, null); // Adding 0 turns -0 into 0.
  }

  /**
   * {@return a sample for each disc placed in a game} Its value is the game's final margin, with
   * empty squares to the winner, and its best move is the one that was played.
   *
   * @param game one that is unfinished gives an empty list
   */
  public static List<Sample> ofGame(Game game) {
    return labelled(game, game.position().margin(Side.BLACK));
  }

  /**
   * {@return the samples of a recorded game} They are those of {@link #ofGame}, except that a
   * stated result which contradicts the board gives their values.
   *
   * @param record one that names the board's loser as the winner, without a margin, gives an empty
   *     list
   */
  public static List<Sample> ofRecord(GameRecord record) {
    OptionalInt stated = record.margin(Side.BLACK);
    if (!stated.isPresent()) {
      return List.of();
    }
    Game game = record.game();
    boolean countsDiscs =
        stated.getAsInt() == game.position().margin(Side.BLACK, Scoring.DISC_COUNT);
    return countsDiscs ? ofGame(game) : labelled(game, stated.getAsInt());
  }

  private static List<Sample> labelled(Game game, int blackMargin) {
    Position end = game.position();
    if (!end.isOver()) {
      return List.of();
    }
    List<Sample> samples = new ArrayList<>();
    Position position = game.start();
    for (Move move : game.moves()) {
      if (!move.isPass()) {
        int margin = position.sideToMove() == Side.BLACK ? blackMargin : -blackMargin;
        samples.add(new Sample(position, margin, move, null));
      }
      position = position.play(move);
    }
    return List.copyOf(samples);
  }

  /**
   * {@return this sample with visit shares}
   *
   * @param visits 64 counts or shares by {@link Square#index()}; they are divided by their sum
   * @throws IllegalArgumentException if one is negative, one of an illegal move is not zero, or the
   *     sum is not positive and finite
   */
  public Sample withVisitShares(double[] visits) {
    if (visits.length != SQUARES) {
      throw new IllegalArgumentException("visits need 64 numbers, not " + visits.length);
    }
    long legal = position.legalSquares();
    double sum = 0;
    for (int square = 0; square < SQUARES; square++) {
      if (visits[square] != 0 && !(visits[square] > 0 && ((legal >>> square) & 1) != 0)) {
        throw new IllegalArgumentException(
            Square.ofIndex(square) + " cannot have " + visits[square] + " visits in " + position);
      }
      sum += visits[square];
    }
    if (sum == 0 || Double.isInfinite(sum)) {
      throw new IllegalArgumentException("the visits add up to " + sum);
    }
    double[] shares = new double[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
      shares[square] = visits[square] / sum;
    }
    return new Sample(position, value, bestMove, shares);
  }

  /** {@return both bitboards and the side to move} */
  public Position position() {
    return position;
  }

  /** {@return the final margin that the side to move can expect, in discs} */
  public double value() {
    return value;
  }

  /** {@return the best move, which is never a pass} */
  public Move bestMove() {
    return bestMove;
  }

  /** {@return a copy of the 64 shares by {@link Square#index()}, which add up to 1, if any} */
  public Optional<double[]> visitShares() {
    return Optional.ofNullable(visitShares).map(double[]::clone);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sample that
        && position.equals(that.position)
        && Double.compare(value, that.value) == 0
        && bestMove.equals(that.bestMove)
        && Arrays.equals(visitShares, that.visitShares);
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, value, bestMove, Arrays.hashCode(visitShares));
  }

  /** {@return the position, the best move and the value, for people; the form may change} */
  @Override
  public String toString() {
    return position + " " + bestMove + " " + value;
  }
}
