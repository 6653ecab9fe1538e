package io.github.othello4j.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A square of the board. Columns a to h run left to right, and rows 1 to 8 top to bottom. */
public enum Square {
  /** Column a, row 1. */
  A1,
  /** Column b, row 1. */
  B1,
  /** Column c, row 1. */
  C1,
  /** Column d, row 1. */
  D1,
  /** Column e, row 1. */
  E1,
  /** Column f, row 1. */
  F1,
  /** Column g, row 1. */
  G1,
  /** Column h, row 1. */
  H1,
  /** Column a, row 2. */
  A2,
  /** Column b, row 2. */
  B2,
  /** Column c, row 2. */
  C2,
  /** Column d, row 2. */
  D2,
  /** Column e, row 2. */
  E2,
  /** Column f, row 2. */
  F2,
  /** Column g, row 2. */
  G2,
  /** Column h, row 2. */
  H2,
  /** Column a, row 3. */
  A3,
  /** Column b, row 3. */
  B3,
  /** Column c, row 3. */
  C3,
  /** Column d, row 3. */
  D3,
  /** Column e, row 3. */
  E3,
  /** Column f, row 3. */
  F3,
  /** Column g, row 3. */
  G3,
  /** Column h, row 3. */
  H3,
  /** Column a, row 4. */
  A4,
  /** Column b, row 4. */
  B4,
  /** Column c, row 4. */
  C4,
  /** Column d, row 4. */
  D4,
  /** Column e, row 4. */
  E4,
  /** Column f, row 4. */
  F4,
  /** Column g, row 4. */
  G4,
  /** Column h, row 4. */
  H4,
  /** Column a, row 5. */
  A5,
  /** Column b, row 5. */
  B5,
  /** Column c, row 5. */
  C5,
  /** Column d, row 5. */
  D5,
  /** Column e, row 5. */
  E5,
  /** Column f, row 5. */
  F5,
  /** Column g, row 5. */
  G5,
  /** Column h, row 5. */
  H5,
  /** Column a, row 6. */
  A6,
  /** Column b, row 6. */
  B6,
  /** Column c, row 6. */
  C6,
  /** Column d, row 6. */
  D6,
  /** Column e, row 6. */
  E6,
  /** Column f, row 6. */
  F6,
  /** Column g, row 6. */
  G6,
  /** Column h, row 6. */
  H6,
  /** Column a, row 7. */
  A7,
  /** Column b, row 7. */
  B7,
  /** Column c, row 7. */
  C7,
  /** Column d, row 7. */
  D7,
  /** Column e, row 7. */
  E7,
  /** Column f, row 7. */
  F7,
  /** Column g, row 7. */
  G7,
  /** Column h, row 7. */
  H7,
  /** Column a, row 8. */
  A8,
  /** Column b, row 8. */
  B8,
  /** Column c, row 8. */
  C8,
  /** Column d, row 8. */
  D8,
  /** Column e, row 8. */
  E8,
  /** Column f, row 8. */
  F8,
  /** Column g, row 8. */
  G8,
  /** Column h, row 8. */
  H8;

  private static final Square[] ALL = values();

  /**
   * {@return the square with a given bit number}
   *
   * @param index 0 for a1, 7 for h1, 63 for h8
   * @throws IllegalArgumentException if the index is outside 0 to 63
   */
  public static Square ofIndex(int index) {
    if (index < 0 || index > 63) {
      throw new IllegalArgumentException("a square index is 0 to 63, not " + index);
    }
    return ALL[index];
  }

  /**
   * {@return the square at given coordinates}
   *
   * @param column 0 for column a, up to 7
   * @param row 0 for row 1, up to 7
   * @throws IllegalArgumentException if either is outside 0 to 7
   */
  public static Square of(int column, int row) {
    if (column < 0 || column > 7 || row < 0 || row > 7) {
      throw new IllegalArgumentException(
          "columns and rows are 0 to 7, not column " + column + ", row " + row);
    }
    return ALL[8 * row + column];
  }

  /**
   * {@return the squares of a bitboard from a1 to h8, as an unmodifiable list}
   *
   * @param bitboard such as {@link Position#discs}
   */
  public static List<Square> listOf(long bitboard) {
    List<Square> squares = new ArrayList<>(Long.bitCount(bitboard));
    for (long rest = bitboard; rest != 0; rest &= rest - 1) {
      squares.add(ALL[Long.numberOfTrailingZeros(rest)]);
    }
    return Collections.unmodifiableList(squares);
  }

  /** {@return this square's bit number: 0 for a1, 7 for h1, 63 for h8} */
  @SuppressWarnings("EnumOrdinal") // The constants are declared in bit order.
  public int index() {
    return ordinal();
  }

  /** {@return a bitboard of this square alone} */
  public long bit() {
    return 1L << index();
  }

  /** {@return the column, from 0 for a to 7 for h} */
  public int column() {
    return index() & 7;
  }

  /** {@return the row, from 0 for row 1 to 7 for row 8} */
  public int row() {
    return index() >>> 3;
  }

  /** {@return the name in lower case, such as {@code f5}} */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
