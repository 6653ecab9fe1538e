package io.github.othello4j.core;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A board and what wins on it: any set of the 64 squares, and more discs or, in anti-Othello,
 * fewer. A square that is not on the board ends a line as the rim does. Immutable.
 *
 * <pre>{@code
 * BoardShape small = BoardShape.of(6, 6);
 * BoardShape holed = BoardShape.of(~(Square.C3.bit() | Square.F6.bit()));
 * BoardShape anti = BoardShape.STANDARD.withAnti(true);
 * }</pre>
 */
public final class BoardShape {
  /** The ordinary game: 8×8, and more discs win. */
  public static final BoardShape STANDARD = new BoardShape(-1, false);

  private static final long COLUMN_A = 0x0101010101010101L;
  private static final long INNER_COLUMNS = 0x7e7e7e7e7e7e7e7eL;

  private final long squares;
  private final boolean anti;
  private final long corners;
  private final long edges;

  /** The columns that have a square, as bits from column a. */
  private final int usedColumns;

  /** The symmetries that keep the squares, as bits by ordinal. */
  private final int symmetryBits;

  private final List<Symmetry> symmetries;

  private BoardShape(long squares, boolean anti) {
    this.squares = squares;
    this.anti = anti;
    long row = between(squares, 1) & INNER_COLUMNS;
    long column = between(squares, 8);
    long rising = between(squares, 7) & INNER_COLUMNS;
    long falling = between(squares, 9) & INNER_COLUMNS;
    long straight = row | column;
    long slanted = rising | falling;
    this.corners = squares & ~(straight | slanted);
    this.edges = squares & ~((row & column) | (rising & falling) | (straight & slanted));
    long folded = squares | squares >>> 32;
    folded |= folded >>> 16;
    this.usedColumns = (int) (folded | folded >>> 8) & 0xff;
    List<Symmetry> keeping = new ArrayList<>();
    int kept = 0;
    for (Symmetry symmetry : Symmetry.values()) {
      if (symmetry.keeps(this)) {
        kept |= 1 << symmetry.ordinal();
        keeping.add(symmetry);
      }
    }
    this.symmetryBits = kept;
    this.symmetries = List.copyOf(keeping);
  }

  /** The cells that have a square on both sides, a step of bits away. */
  private static long between(long squares, int step) {
    return squares << step & squares >>> step;
  }

  /**
   * {@return a rectangle in the a1 corner, on which more discs win}
   *
   * @param columns the width, 3 to 8
   * @param rows the height, 3 to 8
   * @throws IllegalArgumentException if either is out of range
   */
  public static BoardShape of(int columns, int rows) {
    if (columns < 3 || columns > 8 || rows < 3 || rows > 8) {
      throw new IllegalArgumentException(
          "boards are 3x3 to 8x8, and " + columns + "x" + rows + " is not supported");
    }
    return of(rectangle(columns, rows));
  }

  /**
   * {@return a board of any squares, on which more discs win}
   *
   * @param squares a bitboard of the playable squares
   * @throws IllegalArgumentException if there is none
   */
  public static BoardShape of(long squares) {
    if (squares == 0) {
      throw new IllegalArgumentException("a board needs at least one square");
    }
    return squares == -1 ? STANDARD : new BoardShape(squares, false);
  }

  private static long rectangle(int columns, int rows) {
    return (((1L << columns) - 1) * COLUMN_A) >>> (8 * (8 - rows));
  }

  /**
   * {@return these squares with a given goal}
   *
   * @param anti whether fewer discs win
   */
  public BoardShape withAnti(boolean anti) {
    return anti ? new BoardShape(squares, true) : of(squares);
  }

  /** {@return whether fewer discs win} */
  public boolean isAnti() {
    return anti;
  }

  /** {@return the width, from column a to the last column that has a square} */
  public int columns() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(usedColumns);
  }

  /** {@return the height, from row 1 to the last row that has a square} */
  public int rows() {
    return 8 - Long.numberOfLeadingZeros(squares) / 8;
  }

  int firstColumn() {
    return Integer.numberOfTrailingZeros(usedColumns);
  }

  int firstRow() {
    return Long.numberOfTrailingZeros(squares) / 8;
  }

  /** {@return a bitboard of the playable squares} */
  public long squares() {
    return squares;
  }

  /** {@return a bitboard of the squares that can never be flipped: a rectangle's four corners} */
  public long corners() {
    return corners;
  }

  /**
   * {@return a bitboard of the squares that can be flipped along one line at most: a rectangle's
   * outermost ones, corners included}
   */
  public long edges() {
    return edges;
  }

  /** {@return the symmetries that map this board onto itself: one, two, four or eight} */
  public List<Symmetry> symmetries() {
    return symmetries;
  }

  boolean has(Symmetry symmetry) {
    return (symmetryBits >>> symmetry.ordinal() & 1) != 0;
  }

  /**
   * {@return a player's margin if the game ended with these discs: above zero for the winner} In
   * anti-Othello it is the ordinary margin negated.
   *
   * @param own a bitboard of the player's discs
   * @param other a bitboard of the other player's
   * @param scoring what becomes of empty squares
   */
  public int margin(long own, long other, Scoring scoring) {
    int margin =
        scoring.margin(
            Long.bitCount(own), Long.bitCount(other), Long.bitCount(squares & ~(own | other)));
    return anti ? -margin : margin;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoardShape shape && squares == shape.squares && anti == shape.anti;
  }

  @Override
  public int hashCode() {
    return 2 * Long.hashCode(squares * 0x9e3779b97f4a7c15L) + (anti ? 1 : 0);
  }

  /**
   * {@return columns by rows, the goal and any holes: {@code 4x6}, or {@code 8x8 anti without c3
   * f6}}
   */
  @Override
  public String toString() {
    String size = columns() + "x" + rows() + (anti ? " anti" : "");
    long holes = rectangle(columns(), rows()) & ~squares;
    return holes == 0
        ? size
        : Square.listOf(holes).stream()
            .map(Square::toString)
            .collect(Collectors.joining(" ", size + " without ", ""));
  }
}
