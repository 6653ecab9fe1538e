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
  private final int discWords;
  private final int moveWords;

  /** Words for each row and byte, a whole number of 256-bit vectors. */
  private final int discStride;

  private final long[] discTerms;
  private final long[] moveTerms;

  public PatternIndexer(Layout layout) {
    this.discWords = 2 * layout.discPatterns.length;
    this.moveWords = 2 * layout.movePatterns.length;
    this.discStride = (discWords + 3) & -4;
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
      for (int word = 0; word < discWords; word += 2) {
        sum(discTerms, discStride, word, opponent, indices, word, 0);
        sum(discTerms, discStride, word, mover, indices, word, 2);
      }
    }
    long moves = Bitboards.moves(mover, opponent);
    long replies = Bitboards.moves(opponent, mover);
    for (int word = 0; word < moveWords; word += 2) {
      sum(moveTerms, moveWords, word, moves, indices, discWords + 2 * word, 0);
      sum(moveTerms, moveWords, word, replies, indices, discWords + 2 * word + 2, 0);
    }
    into.emptiesRow = Layout.emptiesRow(mover, opponent);
    into.moverRow = Layout.mobilityRow(moves, 0);
    into.opponentRow = Layout.mobilityRow(replies, 1);
  }

  /** Multiplies two words of {@code out} by {@code keep}, and adds a pattern's terms to them. */
  private static void sum(
      long[] terms, int stride, int word, long squares, long[] out, int at, int keep) {
    long low = keep * out[at];
    long high = keep * out[at + 1];
    for (int row = 0; row < 8; row++) {
      int from = termOffset(squares, row, stride) + word;
      low += terms[from];
      high += terms[from + 1];
    }
    out[at] = low;
    out[at + 1] = high;
  }
}
