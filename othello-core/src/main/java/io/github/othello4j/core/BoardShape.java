package io.github.othello4j.core;

import io.github.othello4j.core.internal.Backports;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The size of a board: a rectangle from 3×3 to 8×8 in the a1 corner of a bitboard. Immutable. */
public final class BoardShape {
  /** The ordinary 8×8 board. */
  public static final BoardShape STANDARD = new BoardShape(8, 8);

  private final int columns;
  private final int rows;
  private final long squares;

  private BoardShape(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    this.squares = (((1L << columns) - 1) * 0x0101010101010101L) >>> (8 * (8 - rows));
  }

  /**
   * {@return the board of a given size}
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
    return columns == 8 && rows == 8 ? STANDARD : new BoardShape(columns, rows);
  }

  /** {@return the width in squares} */
  public int columns() {
    return columns;
  }

  /** {@return the height in squares} */
  public int rows() {
    return rows;
  }

  /** {@return a bitboard of the playable squares} */
  public long squares() {
    return squares;
  }

  /** {@return a bitboard of the four corners} */
  public long corners() {
    long top = 1L | 1L << (columns - 1);
    return top | top << (8 * (rows - 1));
  }

  /** {@return a bitboard of the outermost squares, corners included} */
  public long edges() {
    long inner = (squares << 9) & (squares >>> 9) & 0x7e7e7e7e7e7e7e7eL;
    return squares & ~inner;
  }

  /** {@return the symmetries that map this board onto itself: eight if it is square, else four} */
  public List<Symmetry> symmetries() {
    return Arrays.stream(Symmetry.values())
        .filter(symmetry -> symmetry.fits(this))
        .collect(Backports.toList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoardShape shape && columns == shape.columns && rows == shape.rows;
  }

  @Override
  public int hashCode() {
    return 8 * rows + columns;
  }

  /** {@return columns by rows, such as {@code 4x6}} */
  @Override
  public String toString() {
    return columns + "x" + rows;
  }
}
