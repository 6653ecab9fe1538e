package io.github.othello4j.search.human;

import static io.github.othello4j.core.Bitboards.adjacent;
import static io.github.othello4j.search.human.InputVector.squash;
import static io.github.othello4j.search.human.Placement.CORNERS;
import static io.github.othello4j.search.human.Placement.EDGES;
import static io.github.othello4j.search.human.Placement.safe;
import static java.lang.Long.bitCount;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;

/**
 * The inputs for what a move does to the discs, to mobility and to parity.
 *
 * @param ownMoves the mover's legal squares before it
 * @param otherMoves those that the opponent would have
 */
record BoardInputs(long ownMoves, long otherMoves) {
  static final int COUNT = 36;

  private static final long[] QUADRANTS = {
    0x0f0f0f0fL, 0xf0f0f0f0L, 0x0f0f0f0f00000000L, 0xf0f0f0f000000000L
  };

  void describe(Placement move, InputVector out) {
    addDiscs(move, out);
    addRivals(move, out);
    addMobility(move, out);
    addParity(move, out);
  }

  private static void addDiscs(Placement move, InputVector out) {
    long flips = move.flips();
    long around = adjacent(move.placed());
    long frontier = adjacent(move.empty());
    long frontierAfter = adjacent(move.emptyAfter());
    long risky = ~safe(move.empty());
    out.add(bitCount(flips) / 3f - 1);
    out.add(bitCount(flips) == 1);
    out.add(bitCount(flips & around) - 1);
    out.add(bitCount(move.frontierFlips()) / 2f);
    out.add(move.frontierFlips() == 0);
    out.add(bitCount(flips & EDGES) / 2f);
    out.add((flips & ~safe(move.emptyAfter()) & ~EDGES) != 0);
    out.add((bitCount(move.ownAfter() & frontierAfter) - bitCount(move.own() & frontier)) / 3f);
    out.add((bitCount(move.otherAfter() & frontierAfter) - bitCount(move.other() & frontier)) / 3f);
    out.add(bitCount(move.emptyAfter() & adjacent(move.ownAfter()) & ~adjacent(move.own())) / 3f);
    out.add(2 * squash(stableGain(move), 5));
    out.add(bitCount(around & move.empty()) / 2f - 1);
    out.add((move.placed() & risky & EDGES) != 0);
    out.add((move.placed() & risky & ~EDGES) != 0);
  }

  /** Without a corner next to no disc is stable, so they are not counted. */
  static int stableGain(Placement move) {
    return (move.emptyAfter() & CORNERS) == CORNERS
        ? 0
        : Features.stableCount(move.ownAfter(), move.otherAfter(), BoardShape.STANDARD)
            - Features.stableCount(move.own(), move.other(), BoardShape.STANDARD);
  }

  /** The other moves that are beside it, flip one of the same discs, or flip fewer. */
  private void addRivals(Placement move, InputVector out) {
    int sharing = 0;
    int smaller = 0;
    for (long rest = ownMoves & ~move.placed(); rest != 0; rest &= rest - 1) {
      long flips = Placement.onFirst(move.own(), move.other(), rest).flips();
      sharing += (flips & move.flips()) == 0 ? 0 : 1;
      smaller += bitCount(flips) < bitCount(move.flips()) ? 1 : 0;
    }
    out.add(bitCount(adjacent(move.placed()) & ownMoves) / 2f);
    out.add(sharing / 2f);
    out.add(2f * smaller / bitCount(ownMoves) - 1);
  }

  private void addMobility(Placement move, InputVector out) {
    long replies = move.replies();
    long later = move.laterMoves();
    long safe = safe(move.emptyAfter());
    addChange(otherMoves & ~move.placed(), replies, safe, out);
    addChange(ownMoves & ~move.placed(), later, safe, out);
    out.add(replies == 0);
    out.add((move.placed() & otherMoves) != 0);
    long reserved = ownMoves & ~otherMoves & safe(move.empty());
    out.add((bitCount(later & ~replies & safe) - bitCount(reserved)) / 3f);
    int quiet = 0;
    for (long rest = later & safe; rest != 0; rest &= rest - 1) {
      Placement next = Placement.onFirst(move.ownAfter(), move.otherAfter(), rest);
      quiet += next.frontierFlips() == 0 ? 1 : 0;
    }
    out.add(quiet / 2f);
  }

  /** Of one side's legal squares. */
  private static void addChange(long before, long after, long safe, InputVector out) {
    out.add(bitCount(after & ~before) / 2f);
    out.add(bitCount(before & ~after) / 2f);
    out.add(2 - 3 * squash(bitCount(after & safe), 2));
    out.add((after & ~before & CORNERS) != 0);
    out.add((before & ~after & CORNERS) != 0);
  }

  private void addParity(Placement move, InputVector out) {
    long region = move.placed();
    for (long rim = region; rim != 0; region |= rim) {
      rim = adjacent(rim) & move.empty() & ~region;
    }
    out.add(region == move.placed());
    out.add(parity(region));
    out.add((region & otherMoves) == 0);
    out.add(region != move.placed() && (region & move.replies()) == 0);
    for (long quadrant : QUADRANTS) {
      if ((quadrant & move.placed()) != 0) {
        out.add(parity(quadrant & move.empty()));
      }
    }
  }

  /** Positive for an odd number of squares, and larger when they are few. */
  private static float parity(long squares) {
    int size = bitCount(squares);
    return (size % 2 == 1 ? 2 : -2) * (1 - squash(size, 5));
  }
}
