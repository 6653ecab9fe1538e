package io.github.othello4j.search.human;

import static io.github.othello4j.core.Bitboards.adjacent;
import static io.github.othello4j.search.human.InputVector.squash;
import static io.github.othello4j.search.human.Placement.CORNERS;
import static io.github.othello4j.search.human.Placement.safe;
import static java.lang.Long.bitCount;

import io.github.othello4j.core.Bitboards;

/**
 * Describes a position and its moves to the network: here what the searches and the repertoire say,
 * and in the classes that it calls what a person looks at. Every input is the same in any rotation
 * or reflection, and of a size near 1. A change to any of them needs a new version of the file.
 */
final class MoveInputs {
  static final int OF_POSITION = 17;
  private static final int OF_SEARCHES = 36;

  static final int COUNT =
      OF_POSITION
          + OF_SEARCHES
          + BoardInputs.COUNT
          + ReplyInputs.COUNT
          + RecentMoves.INPUTS
          + LocalPattern.INPUTS;

  private final Lookahead ahead;
  private final int[] familiarity;
  private final RecentMoves recent;
  private final BoardInputs board;
  private final long ownMoves;
  private final long otherMoves;
  private final float[] best = new float[Lookahead.VIEWS];
  private final int allPlayers;

  /** The familiarity is a {@link Repertoire}'s entry for each move. */
  MoveInputs(Lookahead ahead, int[] familiarity, RecentMoves recent) {
    this.ahead = ahead;
    this.familiarity = familiarity;
    this.recent = recent;
    ownMoves = ahead.position.legalSquares();
    otherMoves = Bitboards.moves(ahead.position.opponent(), ahead.position.mover());
    board = new BoardInputs(ownMoves, otherMoves);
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
    long own = ahead.position.mover();
    long other = ahead.position.opponent();
    int empties = ahead.position.emptyCount();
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
    out.add(bitCount(ownMoves & safe(~(own | other))) / 4f - 1);
    out.add(squash(allPlayers, 4));
    out.add(squash(allPlayers, 64));
  }

  /** The inputs of the move with a number. */
  void describeMove(int number, Placement move, InputVector out) {
    out.restartAt(OF_POSITION);
    addLosses(number, out);
    addRank(0, number, out);
    addRank(Lookahead.DEEPEST, number, out);
    addLine(number, move, out);
    addFamiliarity(familiarity[number], out);
    board.describe(move, out);
    ReplyInputs.describe(move, ownMoves, otherMoves, out);
    recent.describe(move, out);
    LocalPattern.describe(move, out);
  }

  private void addLosses(int number, InputVector out) {
    for (int view = 0; view < best.length; view++) {
      float loss = best[view] - ahead.score(view, number);
      out.add(2 * squash(loss, 2) - 1);
      out.add(Math.min(loss, 32) / 12);
      out.add(loss == 0);
    }
    // Large if the move changes who wins.
    float score = ahead.score(Lookahead.DEEPEST, number);
    out.add(2 * (squash(best[Lookahead.DEEPEST], 4) - squash(score, 4)));
  }

  /** How many moves are better, and the lead over all the others. */
  private void addRank(int view, int number, InputVector out) {
    int better = 0;
    float lead = Float.MAX_VALUE;
    for (int rival = 0; rival < ahead.moves; rival++) {
      float gap = ahead.score(view, number) - ahead.score(view, rival);
      better += gap < 0 ? 1 : 0;
      lead = rival == number ? lead : Math.min(lead, gap);
    }
    out.add(2 * squash(better, 2) - 1);
    out.add(2 * squash(Math.max(0, lead), 3));
  }

  /** Whether the best replies, and the mover's answer, are of a kind that is easy to see. */
  private void addLine(int number, Placement move, InputVector out) {
    for (int which = 0; which < 2; which++) {
      long reply = ahead.lineSquare(number, which);
      out.add((reply & CORNERS) != 0);
      out.add((reply & adjacent(move.placed())) != 0);
      out.add((reply & ~otherMoves) != 0);
      out.add((reply & ~safe(move.empty())) != 0);
      out.add(reply != 0 && (move.reply(reply).flips() & move.placed()) != 0);
    }
    long answer = ahead.lineSquare(number, 2);
    out.add((answer & CORNERS) != 0);
    out.add((answer & adjacent(move.placed())) != 0);
  }

  private void addFamiliarity(int entry, InputVector out) {
    int players = Repertoire.players(entry);
    out.add(2 * squash(players, 4));
    out.add(2 * squash(players, 64));
    out.add(2f * players / Math.max(1, allPlayers));
    out.add(3 * Repertoire.skill(entry) * squash(players, 2));
  }
}
