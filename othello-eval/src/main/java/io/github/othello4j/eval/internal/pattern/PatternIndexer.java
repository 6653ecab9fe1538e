package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.internal.Vectors;

/**
 * Finds every pattern's index in every view. An index is a sum over squares, so each row of the
 * board adds a precomputed term to all of them at once. That takes no branch and no state, which
 * suits a search that jumps between positions.
 */
public final class PatternIndexer {
  /** Plain Java sums this many words at a time, which is as many as fit in the registers. */
  static final int PLAIN_WORDS = 6;

  private static final int VECTOR_WORDS = 4;

  private final int discWords;
  private final int moveWords;

  /** Words for each row and byte, padded to a whole number of those summed at a time. */
  private final int discStride;

  private final long[] discTerms;
  private final long[] moveTerms;

  public PatternIndexer(Layout layout) {
    this.discWords = 2 * layout.discPatterns.length;
    this.moveWords = 2 * layout.movePatterns.length;
    int group = Vectors.isEnabled() ? VECTOR_WORDS : PLAIN_WORDS;
    this.discStride = (discWords + group - 1) / group * group;
    this.discTerms = terms(layout.discPatterns, 3, discStride);
    this.moveTerms = terms(layout.movePatterns, 2, moveWords);
  }

  private static long[] terms(long[] patterns, int base, int stride) {
    long[] terms = new long[8 * 256 * stride];
    for (int pattern = 0; pattern < patterns.length; pattern++) {
      for (int view = 0; view < Layout.VIEWS; view++) {
        long digit = 1L << (16 * (view & 3));
        for (long rest = patterns[pattern]; rest != 0; rest &= rest - 1, digit *= base) {
          long seen = Symmetry.values()[view].apply(rest & -rest, BoardShape.STANDARD);
          int square = Long.numberOfTrailingZeros(seen);
          terms[termOffset(seen, square / 8, stride) + 2 * pattern + (view >> 2)] += digit;
        }
      }
    }
    for (int entry = 0; entry < 8 * 256; entry++) {
      int lowest = entry & 0xff & -entry;
      int alone = (entry & ~0xff) | lowest;
      for (int word = 0; alone != entry && word < stride; word++) {
        terms[entry * stride + word] =
            terms[alone * stride + word] + terms[(entry - lowest) * stride + word];
      }
    }
    return terms;
  }

  /** The offset of the terms for one row of a bitboard. */
  static int termOffset(long squares, int row, int stride) {
    return (256 * row + ((int) (squares >>> (8 * row)) & 0xff)) * stride;
  }

  public void index(long mover, long opponent, PatternIndices into) {
    long[] indices = into.indices;
    if (Vectors.isEnabled()) {
      VectorKernel.indexDiscs(discTerms, discStride, mover, opponent, indices);
    } else {
      for (int word = 0; word < discWords; word += PLAIN_WORDS) {
        indexDiscs(word, mover, opponent, indices);
      }
    }
    long moves = Bitboards.moves(mover, opponent);
    long replies = Bitboards.moves(opponent, mover);
    for (int word = 0; word < moveWords; word += 2) {
      indexMoves(word, moves, replies, indices);
    }
    into.emptiesRow = Layout.emptiesRow(mover, opponent);
    into.moverRow = Layout.mobilityRow(moves, 0);
    into.opponentRow = Layout.mobilityRow(replies, 1);
  }

  /** Adds the opponent's terms, doubles the sums, and adds the mover's. */
  private void indexDiscs(int word, long mover, long opponent, long[] indices) {
    long[] terms = discTerms;
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    long sum4 = 0;
    long sum5 = 0;
    for (int side = 0; side < 2; side++) {
      long discs = side == 0 ? opponent : mover;
      sum0 *= 2;
      sum1 *= 2;
      sum2 *= 2;
      sum3 *= 2;
      sum4 *= 2;
      sum5 *= 2;
      for (int row = 0; row < 8; row++) {
        int at = termOffset(discs, row, discStride) + word;
        sum5 += terms[at + 5];
        sum0 += terms[at];
        sum1 += terms[at + 1];
        sum2 += terms[at + 2];
        sum3 += terms[at + 3];
        sum4 += terms[at + 4];
      }
    }
    indices[word + 5] = sum5;
    indices[word] = sum0;
    indices[word + 1] = sum1;
    indices[word + 2] = sum2;
    indices[word + 3] = sum3;
    indices[word + 4] = sum4;
  }

  /** Both tables of the move pattern whose terms start at a word. */
  private void indexMoves(int word, long moves, long replies, long[] indices) {
    long[] terms = moveTerms;
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    for (int row = 0; row < 8; row++) {
      int own = termOffset(moves, row, moveWords) + word;
      int other = termOffset(replies, row, moveWords) + word;
      sum0 += terms[own];
      sum1 += terms[own + 1];
      sum2 += terms[other];
      sum3 += terms[other + 1];
    }
    int at = discWords + 2 * word;
    indices[at] = sum0;
    indices[at + 1] = sum1;
    indices[at + 2] = sum2;
    indices[at + 3] = sum3;
  }
}
