package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.core.internal.PositionHash;
import org.jspecify.annotations.Nullable;

/**
 * A position without its colours, in canonical form: of its images on its board, the one with the
 * smallest unsigned mover and then opponent. Edax and Egaroucid use the same form. A move is the
 * index of a square in that image, or {@link #PASS}.
 */
public record BookKey(long mover, long opponent, BoardShape board) implements Comparable<BookKey> {
  static final int PASS = 64;

  public static BookKey of(Position position) {
    return of(position.mover(), position.opponent(), position.shape());
  }

  static BookKey of(long mover, long opponent, BoardShape board) {
    Symmetry symmetry = symmetryOf(mover, opponent, board);
    return new BookKey(symmetry.apply(mover, board), symmetry.apply(opponent, board), board);
  }

  /** The first symmetry that takes a position to its key. */
  static Symmetry symmetryOf(long mover, long opponent, BoardShape board) {
    Symmetry best = Symmetry.IDENTITY;
    long least = mover;
    for (Symmetry symmetry : board.symmetries()) {
      long image = symmetry.apply(mover, board);
      int order = Long.compareUnsigned(image, least);
      if (order == 0 && symmetry != best) {
        order = Long.compareUnsigned(symmetry.apply(opponent, board), best.apply(opponent, board));
      }
      if (order < 0) {
        best = symmetry;
        least = image;
      }
    }
    return best;
  }

  /** The number that a move of a position has in the position's key. */
  static int encode(Move move, Position position) {
    Symmetry symmetry = symmetryOf(position.mover(), position.opponent(), position.shape());
    return move.isPass() ? PASS : imageOfMove(move.square().index(), symmetry, position.shape());
  }

  /** The inverse of {@link #encode}. */
  public static Move decode(int move, Position position) {
    Symmetry inverse =
        symmetryOf(position.mover(), position.opponent(), position.shape()).inverse();
    return move == PASS
        ? Move.PASS
        : Move.of(Square.ofIndex(imageOfMove(move, inverse, position.shape())));
  }

  static int imageOfMove(int move, Symmetry symmetry, BoardShape board) {
    return move == PASS ? PASS : Long.numberOfTrailingZeros(symmetry.apply(1L << move, board));
  }

  /** The position, with the colour to move that it has if nobody has passed. */
  Position position() {
    Side side = Long.bitCount(mover | opponent) % 2 == 0 ? Side.BLACK : Side.WHITE;
    return Position.of(mover, opponent, side, board);
  }

  boolean mustPass() {
    return moves(mover, opponent) == 0 && moves(opponent, mover) != 0;
  }

  private long moves(long own, long other) {
    return Bitboards.moves(own, other) & board.squares();
  }

  /** In ascending order. There is none when the game is over. */
  int[] legalMoves() {
    long squares = moves(mover, opponent);
    if (squares == 0) {
      return mustPass() ? new int[] {PASS} : new int[0];
    }
    int[] moves = new int[Long.bitCount(squares)];
    for (int i = 0; i < moves.length; i++, squares &= squares - 1) {
      moves[i] = Long.numberOfTrailingZeros(squares);
    }
    return moves;
  }

  /** The key after a legal move. Moves that are mirror images have the same child. */
  public BookKey child(int move) {
    if (move == PASS) {
      return of(/* mover= */ opponent, /* opponent= */ mover, board);
    }
    long flipped = Bitboards.flips(mover, opponent, move);
    return of(opponent ^ flipped, mover | flipped | 1L << move, board);
  }

  @Override
  public int compareTo(BookKey other) {
    int order = Long.compareUnsigned(mover, other.mover);
    return order != 0 ? order : Long.compareUnsigned(opponent, other.opponent);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BookKey that
        && mover == that.mover
        && opponent == that.opponent
        && board.equals(that.board);
  }

  @Override
  public int hashCode() {
    return PositionHash.of(mover, opponent);
  }
}
