package io.github.othello4j.search.internal.ordering;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Rays;
import io.github.othello4j.core.internal.SplitMix;
import java.util.Arrays;

/**
 * Predicts which moves will give a cut-off, without evaluating them. It is a logistic regression
 * that learns during one thread's search, so it suits any evaluator and board. A move's log-odds
 * are a sum of weights: for its square, for the discs around it, on its lines and that it flips,
 * and for how far it opens the position. The node's situation adds one more.
 */
public final class CutoffPredictor {
  /** A log-odds of one, and also a chance of one. */
  public static final int ONE = 1 << 10;

  /** The caller numbers the situations of nodes from zero to one less than this. */
  public static final int SITUATIONS = 128;

  /** A move is a side and a square. */
  private static final int MOVES = 2 * 64;

  // Where each kind of weight starts. Those of the moves come first.
  private static final int FRONTIER_FLIPPED = MOVES;
  private static final int EMPTIES_TOUCHED = 192;
  private static final int SITUATION = 256;
  private static final int HASHED = SITUATION + SITUATIONS;

  /** Twice as many weights save 2% of the evaluations, and crowd the processor's cache. */
  private static final int HASH_BITS = 13;

  // Learning rates, in 64ths. A weight that many moves share takes smaller steps.
  private static final int HASHED_RATE = 18;
  private static final int SQUARE_RATE = 12;
  private static final int SHARED_RATE = 3;

  private static final int MOST_LOG_ODDS = 8 * ONE;
  private static final int CHANCE_STEP_BITS = 6;
  private static final short[] CHANCES = new short[(2 * MOST_LOG_ODDS) >> CHANCE_STEP_BITS];

  /** By side and square, an odd number for multiplicative hashing. */
  private static final long[] MULTIPLIERS = new long[MOVES];

  private static final long EMPTY_MULTIPLIER = 0x9e3779b97f4a7c15L;

  /** By square, those within two steps. */
  private static final long[] NEARBY = new long[64];

  /** By square, its row, column and diagonals. */
  private static final long[] LINES = new long[64];

  static {
    for (int i = 0; i < CHANCES.length; i++) {
      double logOdds = ((i + 0.5) * (1 << CHANCE_STEP_BITS) - MOST_LOG_ODDS) / ONE;
      CHANCES[i] = (short) (ONE / (1 + StrictMath.exp(-logOdds)));
    }
    SplitMix random = new SplitMix(1);
    for (int i = 0; i < MULTIPLIERS.length; i++) {
      MULTIPLIERS[i] = random.nextLong() | 1;
    }
    for (int square = 0; square < 64; square++) {
      NEARBY[square] = Bitboards.adjacent(Bitboards.adjacent(1L << square));
      LINES[square] = Rays.through(square);
    }
  }

  private final short[] weights = new short[HASHED + (1 << HASH_BITS)];
  private final long board;

  /** At first a move has about one chance in four, and more on a good square. */
  public CutoffPredictor(BoardShape shape) {
    this.board = shape.squares();
    SquarePreference squares = SquarePreference.of(shape);
    for (int move = 0; move < MOVES; move++) {
      int square = move % 64;
      long preference = (squares.good() >>> square & 1) - (squares.bad() >>> square & 1);
      weights[move] = (short) (preference * ONE / 2);
    }
    Arrays.fill(weights, SITUATION, HASHED, (short) -ONE);
  }

  /** The logistic function. */
  public static int chance(int logOdds) {
    int bounded = Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS - 1, logOdds));
    return CHANCES[(bounded + MOST_LOG_ODDS) >> CHANCE_STEP_BITS];
  }

  /** Adds moves to a list, each with its log-odds as the score. */
  public void order(
      long mover, long opponent, Side side, int situation, long moves, MoveList list) {
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      list.add(square, sum(mover, opponent, side, situation, square, flips, 0));
    }
  }

  /** Moves a prediction towards a chance, from zero to {@link #ONE}. */
  public void learn(
      long mover, long opponent, Side side, int situation, int square, long flips, int chance) {
    int error = chance - chance(sum(mover, opponent, side, situation, square, flips, 0));
    var unused = sum(mover, opponent, side, situation, square, flips, error);
  }

  /** A move's log-odds. Each weight then takes a step against any error. */
  private int sum(
      long mover, long opponent, Side side, int situation, int square, long flips, int error) {
    int move = side == Side.BLACK ? square : 64 + square;
    long multiplier = MULTIPLIERS[move];
    long empties = board & ~(mover | opponent);
    long nearby =
        (mover & NEARBY[square]) * multiplier + (empties & NEARBY[square]) * EMPTY_MULTIPLIER;
    int frontier = Long.bitCount(flips & Bitboards.adjacent(empties));
    int touched = Long.bitCount(empties & Bitboards.adjacent(flips | 1L << square));
    return weight(move, SQUARE_RATE * error)
        + weight(SITUATION + situation, SHARED_RATE * error)
        + weight(FRONTIER_FLIPPED + frontier, SHARED_RATE * error)
        + weight(EMPTIES_TOUCHED + touched, SHARED_RATE * error)
        + weight(hashed(nearby), HASHED_RATE * error)
        + weight(hashed((mover & LINES[square]) * multiplier), HASHED_RATE * error)
        + weight(hashed(flips * multiplier), HASHED_RATE * error);
  }

  private static int hashed(long product) {
    return HASHED + (int) (product >>> (64 - HASH_BITS));
  }

  private int weight(int index, int step) {
    int weight = weights[index];
    if (step != 0) {
      int next = weight + ((step + 32) >> 6);
      weights[index] = (short) Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, next));
    }
    return weight;
  }
}
