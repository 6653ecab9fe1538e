package io.github.othello4j.search.human;

import static io.github.othello4j.core.Bitboards.adjacent;
import static io.github.othello4j.search.human.InputVector.squash;
import static io.github.othello4j.search.human.Placement.CORNERS;
import static io.github.othello4j.search.human.Placement.EDGES;
import static io.github.othello4j.search.human.Placement.safe;
import static java.lang.Long.bitCount;

/** The inputs for what a person sees of the opponent's replies to a move, without an evaluator. */
final class ReplyInputs {
  static final int COUNT = 12;

  /** More moves than this are all plenty. */
  private static final int PLENTY = 12;

  private ReplyInputs() {}

  /** The two sets of legal squares are those before the move. */
  static void describe(Placement move, long ownMoves, long otherMoves, InputVector out) {
    addThreats(move, out);
    long safe = safe(move.empty());
    addSafeReplies(move, bitCount(ownMoves & safe), bitCount(otherMoves & safe), out);
  }

  /** The most that any reply takes, and the share of them that give the mover a corner. */
  private static void addThreats(Placement move, InputVector out) {
    int flips = 0;
    int edgeFlips = 0;
    int stable = 0;
    int givingCorner = 0;
    long replies = move.replies();
    for (long rest = replies; rest != 0; rest &= rest - 1) {
      Placement reply = move.reply(rest);
      flips = Math.max(flips, bitCount(reply.flips()));
      edgeFlips = Math.max(edgeFlips, bitCount(reply.flips() & EDGES));
      stable = Math.max(stable, (reply.placed() & EDGES) == 0 ? 0 : BoardInputs.stableGain(reply));
      givingCorner += (reply.replies() & CORNERS) == 0 ? 0 : 1;
    }
    out.add((bitCount(move.flips()) - flips) / 4f);
    out.add(edgeFlips / 3f);
    out.add(2 * squash(stable, 5));
    out.add(givingCorner / Math.max(1f, bitCount(replies)));
  }

  /** Of the replies that stay away from empty corners: the worst for mobility, and their kinds. */
  private static void addSafeReplies(
      Placement move, int ownMobility, int otherMobility, InputVector out) {
    int mobility = PLENTY;
    int lead = PLENTY;
    int leastFrontier = PLENTY / 2;
    int quiet = 0;
    int takingBack = 0;
    boolean winsCorner = false;
    long replies = move.replies() & safe(move.emptyAfter());
    for (long rest = replies; rest != 0; rest &= rest - 1) {
      Placement reply = move.reply(rest);
      long safe = safe(reply.emptyAfter());
      long own = reply.replies();
      long other = reply.laterMoves();
      mobility = Math.min(mobility, bitCount(own & safe));
      lead = Math.min(lead, bitCount(own & safe) - bitCount(other & safe));
      leastFrontier = Math.min(leastFrontier, bitCount(reply.frontierFlips()));
      quiet += reply.frontierFlips() == 0 ? 1 : 0;
      takingBack += (reply.flips() & move.placed()) == 0 ? 0 : 1;
      winsCorner |= (other & ~replies & CORNERS) != 0 && (own & CORNERS) == 0;
    }
    out.add((mobility - ownMobility) / 3f);
    out.add(2 - 3 * squash(mobility, 2));
    out.add((lead - ownMobility + otherMobility) / 4f);
    out.add(leastFrontier / 2f);
    out.add(quiet / 2f);
    out.add(takingBack / 2f);
    out.add(winsCorner);
    out.add(bitCount(replies & adjacent(move.placed())) / 2f);
  }
}
