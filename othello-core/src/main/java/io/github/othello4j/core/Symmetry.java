package io.github.othello4j.core;

/**
 * A rotation or reflection of the board, seen with row 1 at the top. It turns the smallest
 * rectangle that holds the board's squares.
 */
public enum Symmetry {
  /** Changes nothing. */
  IDENTITY(false, false, false),
  /** Swaps left and right. */
  MIRROR_COLUMNS(false, true, false),
  /** Swaps top and bottom. */
  MIRROR_ROWS(false, false, true),
  /** Half a turn. */
  ROTATE_180(false, true, true),
  /** Reflects in the diagonal through a1. */
  DIAGONAL(true, false, false),
  /** A quarter turn clockwise, which takes the top left corner to the top right. */
  ROTATE_90(true, true, false),
  /** Three quarters of a turn clockwise, which take the top left corner to the bottom left. */
  ROTATE_270(true, false, true),
  /** Reflects in the diagonal through the top right corner. */
  ANTI_DIAGONAL(true, true, true);

  private final boolean transposes;
  private final boolean mirrorsColumns;
  private final boolean mirrorsRows;

  Symmetry(boolean transposes, boolean mirrorsColumns, boolean mirrorsRows) {
    this.transposes = transposes;
    this.mirrorsColumns = mirrorsColumns;
    this.mirrorsRows = mirrorsRows;
  }

  /** {@return the symmetry that undoes this one} */
  public Symmetry inverse() {
    return switch (this) {
      case ROTATE_90 -> ROTATE_270;
      case ROTATE_270 -> ROTATE_90;
      default -> this;
    };
  }

  /**
   * {@return the image of a set of squares}
   *
   * @param squares a bitboard
   * @param shape the board that they lie on
   * @throws IllegalArgumentException if this is not among the board's symmetries, or a square is
   *     off the board
   */
  public long apply(long squares, BoardShape shape) {
    if (!shape.has(this)) {
      throw new IllegalArgumentException(this + " is not a symmetry of a " + shape + " board");
    }
    if ((squares & ~shape.squares()) != 0) {
      throw new IllegalArgumentException("a square lies off the " + shape + " board");
    }
    return image(squares, shape);
  }

  private long image(long squares, BoardShape shape) {
    int origin = 8 * shape.firstRow() + shape.firstColumn();
    long image = transposes ? transpose(squares >>> origin) : squares >>> origin;
    if (mirrorsColumns) {
      image = Long.reverseBytes(Long.reverse(image)) >>> (8 - width(shape));
    }
    if (mirrorsRows) {
      image = Long.reverseBytes(image) >>> (8 * (8 - height(shape)));
    }
    return image << origin;
  }

  /**
   * {@return the image of a move; a pass stays a pass}
   *
   * @param move any move
   * @param shape the board that it is played on
   * @throws IllegalArgumentException if this is not among the board's symmetries, or the move is
   *     off the board
   */
  public Move apply(Move move, BoardShape shape) {
    if (move.isPass()) {
      return move;
    }
    return Move.of(Square.ofIndex(Long.numberOfTrailingZeros(apply(move.square().bit(), shape))));
  }

  boolean keeps(BoardShape shape) {
    return (!transposes || width(shape) == height(shape))
        && image(shape.squares(), shape) == shape.squares();
  }

  private static int width(BoardShape shape) {
    return shape.columns() - shape.firstColumn();
  }

  private static int height(BoardShape shape) {
    return shape.rows() - shape.firstRow();
  }

  /** Swaps the off-diagonal blocks of size 4, then 2, then 1. */
  private static long transpose(long squares) {
    long fours = swap(squares, 0x00000000f0f0f0f0L, 28);
    long twos = swap(fours, 0x0000cccc0000ccccL, 14);
    return swap(twos, 0x00aa00aa00aa00aaL, 7);
  }

  private static long swap(long bits, long lower, int distance) {
    long differing = (bits ^ bits >>> distance) & lower;
    return bits ^ differing ^ differing << distance;
  }
}
