package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.internal.Vectors;

/**
 * Finds every pattern's index in every view. An index is a sum over squares, so each row of the
 * board adds a precomputed share to all of them at once. That takes no branch and no state, which
 * suits a search that jumps between positions.
 */
final class Indexer {
  private final int discWords;
  private final int moveWords;

  /** Words for each row and byte, a whole number of 256-bit vectors. */
  private final int discStride;

  private final long[] discShares;
  private final long[] moveShares;

  Indexer(Layout layout) {
    this.discWords = 2 * layout.discPatterns.length;
    this.moveWords = 2 * layout.movePatterns.length;
    this.discStride = (discWords + 3) & -4;
    this.discShares = shares(layout.discPatterns, 3, discStride);
    this.moveShares = shares(layout.movePatterns, 2, moveWords);
  }

  private static long[] shares(long[] patterns, int base, int stride) {
    long[] shares = new long[8 * 256 * stride];
    for (int pattern = 0; pattern < patterns.length; pattern++) {
      for (int view = 0; view < Layout.VIEWS; view++) {
        long digit = 1L << (16 * (view & 3));
        for (long rest = patterns[pattern]; rest != 0; rest &= rest - 1, digit *= base) {
          long seen = Symmetry.values()[view].apply(rest & -rest, BoardShape.STANDARD);
          int square = Long.numberOfTrailingZeros(seen);
          shares[share(seen, square / 8, stride) + 2 * pattern + (view >> 2)] += digit;
        }
      }
    }
    for (int entry = 0; entry < 8 * 256; entry++) {
      int lowest = entry & 0xff & -entry;
      int alone = (entry & ~0xff) | lowest;
      for (int word = 0; alone != entry && word < stride; word++) {
        shares[entry * stride + word] =
            shares[alone * stride + word] + shares[(entry - lowest) * stride + word];
      }
    }
    return shares;
  }

  /** Where the share of one row of a bitboard lies. */
  static int share(long squares, int row, int stride) {
    return (256 * row + ((int) (squares >>> (8 * row)) & 0xff)) * stride;
  }

  void index(long mover, long opponent, Lookups into) {
    long[] indices = into.indices;
    if (Vectors.ENABLED) {
      VectorKernel.indexDiscs(discShares, discStride, mover, opponent, indices);
    } else {
      for (int word = 0; word < discWords; word += 2) {
        sum(discShares, discStride, word, opponent, indices, word, 0);
        sum(discShares, discStride, word, mover, indices, word, 2);
      }
    }
    long moves = Bitboards.moves(mover, opponent);
    long replies = Bitboards.moves(opponent, mover);
    for (int word = 0; word < moveWords; word += 2) {
      sum(moveShares, moveWords, word, moves, indices, discWords + 2 * word, 0);
      sum(moveShares, moveWords, word, replies, indices, discWords + 2 * word + 2, 0);
    }
    into.emptiesRow = Layout.emptiesRow(mover, opponent);
    into.moverRow = Layout.mobilityRow(moves, 0);
    into.opponentRow = Layout.mobilityRow(replies, 1);
  }

  /** Multiplies two words of {@code out} by {@code keep}, and adds a pattern's shares to them. */
  private static void sum(
      long[] shares, int stride, int word, long squares, long[] out, int at, int keep) {
    long low = keep * out[at];
    long high = keep * out[at + 1];
    for (int row = 0; row < 8; row++) {
      int from = share(squares, row, stride) + word;
      low += shares[from];
      high += shares[from + 1];
    }
    out[at] = low;
    out[at + 1] = high;
  }
}
