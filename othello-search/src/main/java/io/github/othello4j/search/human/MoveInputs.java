package io.github.othello4j.search.human;

import static io.github.othello4j.core.Bitboards.adjacent;
import static java.lang.Long.bitCount;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;

/**
 * Describes a position and its moves to the network: what the searches found, and what a person
 * looks at. Every input is the same in any rotation or reflection, and of a size near 1. A change
 * here needs a new version of the file.
 */
final class MoveInputs {
  static final int OF_POSITION = 17;
  static final int COUNT = OF_POSITION + 64 + LocalPattern.INPUTS;

  private static final BoardShape BOARD = BoardShape.STANDARD;
  private static final long CORNERS = BOARD.corners();
  private static final long EDGES = BOARD.edges();
  private static final long[] QUADRANTS = {
    0x0f0f0f0fL, 0xf0f0f0f0L, 0x0f0f0f0f00000000L, 0xf0f0f0f000000000L
  };

  private final Lookahead ahead;
  private final int[] familiarity;
  private final long own;
  private final long other;
  private final long empty;
  private final long ownMoves;
  private final long otherMoves;
  private final int ownStable;
  private final float[] best = new float[Lookahead.VIEWS];
  private final int allPlayers;

  /**
   * @param familiarity from {@link Repertoire}, for each move
   */
  MoveInputs(Lookahead ahead, int[] familiarity) {
    this.ahead = ahead;
    this.familiarity = familiarity;
    own = ahead.position.mover();
    other = ahead.position.opponent();
    empty = ~(own | other);
    ownMoves = ahead.position.legalSquares();
    otherMoves = Bitboards.moves(other, own);
    ownStable = Features.stableCount(own, other, BOARD);
    for (int view = 0; view < best.length; view++) {
      best[view] = ahead.bestScore(view);
    }
    int players = 0;
    for (int entry : familiarity) {
      players += Repertoire.players(entry);
    }
    allPlayers = players;
  }

  /** The inputs that all moves share. */
  void describePosition(InputVector out) {
    int empties = bitCount(empty);
    out.restartAt(0);
    out.add(1);
    out.add((empties - 30) / 20f);
    out.add(2 * (1 - squash(empties, 6)));
    out.add(Math.max(0, empties - 44) / 8f);
    out.add(empties % 2 == 1);
    out.add(empties <= Lookahead.EXACT_EMPTIES);
    out.add((ahead.moves - 8) / 4f);
    out.add((bitCount(otherMoves) - 8) / 4f);
    out.add(2 * squash(best[Lookahead.DEEPEST], 16));
    out.add(2 * squash(Math.abs(best[Lookahead.DEEPEST]), 16) - 1);
    out.add(squash(best[Lookahead.DEEPEST] - best[0], 4));
    out.add((bitCount(own) - bitCount(other)) / 16f);
    out.add((ownMoves & CORNERS) != 0);
    out.add((otherMoves & CORNERS) != 0);
    out.add(bitCount(ownMoves & ~risky(empty)) / 4f - 1);
    out.add(squash(allPlayers, 4));
    out.add(squash(allPlayers, 64));
  }

  /** The inputs of the move with a number, which is on a square. */
  void describeMove(int move, int square, InputVector out) {
    long placed = 1L << square;
    long flips = Bitboards.flips(own, other, square);
    out.restartAt(OF_POSITION);
    addScores(move, out);
    addLine(move, placed, flips, out);
    addFamiliarity(familiarity[move], out);
    addDiscs(placed, flips, out);
    addMobility(placed, flips, out);
    addParity(placed, flips, out);
    LocalPattern.describe(own, other, square, out);
  }

  private void addScores(int move, InputVector out) {
    for (int view = 0; view < best.length; view++) {
      float loss = best[view] - ahead.score(view, move);
      out.add(2 * squash(loss, 2) - 1);
      out.add(Math.min(loss, 32) / 12);
      out.add(loss == 0);
    }
    float score = ahead.score(Lookahead.DEEPEST, move);
    out.add(2 * (squash(best[Lookahead.DEEPEST], 4) - squash(score, 4)));
  }

  private void addLine(int move, long placed, long flips, InputVector out) {
    for (int which = 0; which < 2; which++) {
      long reply = ahead.lineSquare(move, which);
      int square = Long.numberOfTrailingZeros(reply);
      long back = reply == 0 ? 0 : Bitboards.flips(other ^ flips, own | flips | placed, square);
      out.add((reply & CORNERS) != 0);
      out.add((reply & adjacent(placed)) != 0);
      out.add((reply & ~otherMoves) != 0);
      out.add((reply & risky(empty)) != 0);
      out.add((back & placed) != 0);
    }
    long followUp = ahead.lineSquare(move, 2);
    out.add((followUp & CORNERS) != 0);
    out.add((followUp & adjacent(placed)) != 0);
  }

  private void addFamiliarity(int entry, InputVector out) {
    int players = Repertoire.players(entry);
    out.add(2 * squash(players, 4));
    out.add(2 * squash(players, 64));
    out.add(2f * players / Math.max(1, allPlayers));
    out.add(3 * Repertoire.skill(entry) * squash(players, 2));
  }

  private void addDiscs(long placed, long flips, InputVector out) {
    long ownAfter = own | flips | placed;
    long otherAfter = other ^ flips;
    long frontier = adjacent(empty);
    long frontierAfter = adjacent(empty ^ placed);
    out.add(bitCount(flips) / 3f - 1);
    out.add(bitCount(flips) == 1);
    out.add(bitCount(flips & adjacent(placed)) - 1);
    out.add(bitCount(flips & frontierAfter) / 2f);
    out.add((flips & frontierAfter) == 0);
    out.add(bitCount(flips & EDGES) / 2f);
    out.add((flips & risky(empty ^ placed) & ~EDGES) != 0);
    out.add((bitCount(ownAfter & frontierAfter) - bitCount(own & frontier)) / 3f);
    out.add((bitCount(otherAfter & frontierAfter) - bitCount(other & frontier)) / 3f);
    out.add(bitCount(empty & ~placed & adjacent(ownAfter) & ~adjacent(own)) / 3f);
    out.add(2 * squash(Features.stableCount(ownAfter, otherAfter, BOARD) - ownStable, 5));
    out.add(bitCount(adjacent(placed) & empty) / 2f - 1);
    out.add((placed & risky(empty) & EDGES) != 0);
    out.add((placed & risky(empty) & ~EDGES) != 0);
  }

  private void addMobility(long placed, long flips, InputVector out) {
    long ownAfter = own | flips | placed;
    long otherAfter = other ^ flips;
    long replies = Bitboards.moves(otherAfter, ownAfter);
    long later = Bitboards.moves(ownAfter, otherAfter);
    long safe = ~risky(empty ^ placed);
    out.add(bitCount(replies & ~otherMoves) / 2f);
    out.add(bitCount(otherMoves & ~placed & ~replies) / 2f);
    out.add(bitCount(later & ~ownMoves) / 2f);
    out.add(bitCount(ownMoves & ~placed & ~later) / 2f);
    out.add(replies == 0);
    out.add(3 * (1 - squash(bitCount(replies & safe), 2)) - 1);
    out.add(3 * (1 - squash(bitCount(later & safe), 2)) - 1);
    out.add((replies & ~otherMoves & CORNERS) != 0);
    out.add((otherMoves & ~replies & ~placed & CORNERS) != 0);
    out.add((later & ~ownMoves & CORNERS) != 0);
    out.add((ownMoves & ~later & ~placed & CORNERS) != 0);
    out.add((placed & otherMoves) != 0);
    out.add(quietMoves(otherAfter, ownAfter, replies & safe) / 2f);
  }

  /** Of some moves, how many flip only discs that then touch no empty square. */
  private static int quietMoves(long mover, long opponent, long moves) {
    int quiet = 0;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      long frontier = adjacent(~(mover | opponent | Long.lowestOneBit(rest)));
      long flips = Bitboards.flips(mover, opponent, Long.numberOfTrailingZeros(rest));
      quiet += (flips & frontier) == 0 ? 1 : 0;
    }
    return quiet;
  }

  private void addParity(long placed, long flips, InputVector out) {
    long region = placed;
    for (long rim = placed; rim != 0; region |= rim) {
      rim = adjacent(rim) & empty & ~region;
    }
    int size = bitCount(region);
    long replies = Bitboards.moves(other ^ flips, own | flips | placed);
    out.add(size == 1);
    out.add((size % 2 == 1 ? 2 : -2) * (1 - squash(size, 5)));
    out.add((region & otherMoves) == 0);
    out.add(size > 1 && (region & replies) == 0);
    for (long quadrant : QUADRANTS) {
      if ((quadrant & placed) != 0) {
        int left = bitCount(quadrant & empty);
        out.add((left % 2 == 1 ? 2 : -2) * (1 - squash(left, 5)));
      }
    }
  }

  /** The X-squares and C-squares of the empty corners. */
  private static long risky(long empty) {
    return adjacent(empty & CORNERS);
  }

  /** Maps any number into -1 to 1, and {@code half} to a half. */
  private static float squash(float value, float half) {
    return value / (Math.abs(value) + half);
  }
}
