package io.github.othello4j.core;

import io.github.othello4j.core.internal.Stability;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The discs on a board and the side to move. Immutable, so safe to share and to use as a key.
 *
 * <pre>{@code
 * Position position = Position.initial().play(Move.parse("f5"));
 * List<Move> replies = position.legalMoves(); // f4, d6, f6
 * }</pre>
 *
 * <p>Nothing passes silently: a player who is stuck has the one legal move {@link Move#PASS}.
 */
public final class Position {
  private static final Position INITIAL = initial(BoardShape.STANDARD);

  private final long mover;
  private final long opponent;
  private final Side sideToMove;
  private final BoardShape shape;

  private Position(long mover, long opponent, Side sideToMove, BoardShape shape) {
    this.mover = mover;
    this.opponent = opponent;
    this.sideToMove = sideToMove;
    this.shape = shape;
  }

  /** {@return the start of an ordinary game: Black to move, with discs on d5 and e4} */
  public static Position initial() {
    return INITIAL;
  }

  /**
   * {@return the start of a game with the four discs in the centre} Where a side is odd they lie
   * nearer to a1, and where the centre has a hole, as near to it as they fit.
   *
   * @param shape the board
   * @throws IllegalArgumentException if they fit nowhere
   */
  public static Position initial(BoardShape shape) {
    return initial(shape, Starts.centralBlock(shape));
  }

  /**
   * {@return the start of a game with the four discs anywhere, and Black to move}
   *
   * @param shape the board
   * @param topLeft the block's top left square; it and the bottom right one are White's
   * @throws IllegalArgumentException if the block does not fit on the board
   */
  public static Position initial(BoardShape shape, Square topLeft) {
    if (!Starts.blockFits(shape, topLeft)) {
      throw new IllegalArgumentException(
          "a starting block at " + topLeft + " does not fit on a " + shape + " board");
    }
    return new Position(
        Starts.BLACK << topLeft.index(), Starts.WHITE << topLeft.index(), Side.BLACK, shape);
  }

  /**
   * {@return the position with given discs, whether or not a game could reach it}
   *
   * @param mover a bitboard of the discs of the side to move
   * @param opponent a bitboard of the other side's discs
   * @param sideToMove whose turn it is
   * @param shape the board
   * @throws IllegalArgumentException if discs overlap or lie off the board
   */
  public static Position of(long mover, long opponent, Side sideToMove, BoardShape shape) {
    if ((mover & opponent) != 0) {
      throw new IllegalArgumentException("both sides have a disc on " + first(mover & opponent));
    }
    long outside = (mover | opponent) & ~shape.squares();
    if (outside != 0) {
      throw new IllegalArgumentException(first(outside) + " is off the " + shape + " board");
    }
    return new Position(mover, opponent, Objects.requireNonNull(sideToMove, "sideToMove"), shape);
  }

  /**
   * {@return the position of a board that is kept in some other form, such as an array}
   *
   * @param discAt from a column and a row, both from 0, to whose disc lies there, or to null if
   *     none does. It is asked only about the board's squares.
   * @param sideToMove whose turn it is
   * @param shape the board
   */
  public static Position of(
      BiFunction<Integer, Integer, @Nullable Side> discAt, Side sideToMove, BoardShape shape) {
    long black = 0;
    long white = 0;
    for (Square square : Square.listOf(shape.squares())) {
      Side side = discAt.apply(square.column(), square.row());
      black |= side == Side.BLACK ? square.bit() : 0;
      white |= side == Side.WHITE ? square.bit() : 0;
    }
    return of(black, white, Side.BLACK, shape).withSideToMove(sideToMove);
  }

  /**
   * {@return the position that a text describes} This reads what {@link #toString()} writes.
   *
   * @param text 64 cells from a1, b1 to h8, then the side to move. Black is {@code X}, {@code *} or
   *     {@code B}; White {@code O} or {@code W}; an empty square {@code -} or {@code .}; and one
   *     that is not on the board {@code #}. For anti-Othello, {@code anti} follows the side. Letter
   *     case and white space do not matter.
   * @throws NotationException if the text is anything else; the side to move is never guessed
   */
  public static Position parse(String text) {
    return BoardText.parse(text);
  }

  /** {@return whose turn it is} */
  public Side sideToMove() {
    return sideToMove;
  }

  /** {@return the board, and what wins on it} */
  public BoardShape shape() {
    return shape;
  }

  /** {@return a bitboard of the discs of the side to move} */
  public long mover() {
    return mover;
  }

  /** {@return a bitboard of the discs of the side that is not to move} */
  public long opponent() {
    return opponent;
  }

  /**
   * {@return a bitboard of one side's discs}
   *
   * @param side either side
   */
  public long discs(Side side) {
    return Objects.requireNonNull(side, "side") == sideToMove ? mover : opponent;
  }

  /**
   * {@return whose disc lies on a square, or nothing if it is empty or off the board}
   *
   * @param square any square
   */
  public Optional<Side> discAt(Square square) {
    if ((mover & square.bit()) != 0) {
      return Optional.of(sideToMove);
    }
    return (opponent & square.bit()) != 0 ? Optional.of(sideToMove.opponent()) : Optional.empty();
  }

  /** {@return how many discs the side to move has} */
  public int moverCount() {
    return Long.bitCount(mover);
  }

  /** {@return how many discs the side that is not to move has} */
  public int opponentCount() {
    return Long.bitCount(opponent);
  }

  /**
   * {@return how many discs one side has}
   *
   * @param side either side
   */
  public int count(Side side) {
    return Long.bitCount(discs(side));
  }

  /** {@return how many squares of the board are empty} */
  public int emptyCount() {
    return Long.bitCount(shape.squares() & ~(mover | opponent));
  }

  /** {@return a bitboard of the squares where the side to move may place a disc} */
  public long legalSquares() {
    return Bitboards.moves(mover, opponent) & shape.squares();
  }

  /**
   * {@return the legal moves from a1 to h8: just {@link Move#PASS} when the side to move is stuck,
   * and none when the game is over} The list is unmodifiable.
   */
  public List<Move> legalMoves() {
    long squares = legalSquares();
    if (squares == 0) {
      return opponentCanMove() ? List.of(Move.PASS) : List.of();
    }
    List<Move> moves = new ArrayList<>(Long.bitCount(squares));
    for (; squares != 0; squares &= squares - 1) {
      moves.add(Move.of(first(squares)));
    }
    return Collections.unmodifiableList(moves);
  }

  /**
   * {@return whether a move is among {@link #legalMoves()}}
   *
   * @param move any move
   */
  public boolean isLegal(Move move) {
    return move.isPass() ? mustPass() : flips(move) != 0;
  }

  /** {@return whether the side to move is stuck while the game goes on} */
  public boolean mustPass() {
    return legalSquares() == 0 && opponentCanMove();
  }

  /** {@return whether neither side can place a disc} */
  public boolean isOver() {
    return legalSquares() == 0 && !opponentCanMove();
  }

  /**
   * {@return a bitboard of the discs that a move turns over; none for a pass or an illegal move}
   *
   * @param move any move
   */
  public long flips(Move move) {
    if (move.isPass() || (move.square().bit() & shape.squares() & ~(mover | opponent)) == 0) {
      return 0;
    }
    return Bitboards.flips(mover, opponent, move.square().index());
  }

  /**
   * {@return the {@link #flips} of a move as squares, from a1 to h8}
   *
   * @param move any move
   */
  public List<Square> flippedSquares(Move move) {
    return Square.listOf(flips(move));
  }

  /**
   * {@return where a side has discs that can never be flipped, from a1 to h8} As {@link
   * Features#stableCount} does, it misses a few stable discs and never names an unstable one.
   *
   * @param side either side
   */
  public List<Square> stableSquares(Side side) {
    return Square.listOf(Stability.stable(discs(side), discs(side.opponent()), shape.squares()));
  }

  /**
   * {@return these discs with a given side to move} In a game, play {@link Move#PASS} instead.
   *
   * @param side either side
   */
  public Position withSideToMove(Side side) {
    return new Position(discs(side), discs(side.opponent()), side, shape);
  }

  /**
   * {@return this position with corners given to a side, as at the start of a handicap game} They
   * are given in the order a1, h8, h1, a8, or on another board those nearest to these. In
   * anti-Othello a corner is a burden, so the discs on them are the other side's.
   *
   * @param side who gets the advantage
   * @param corners 0 to 4, and no more than the board has
   * @throws IllegalArgumentException if that is out of range, or one of those corners is occupied
   */
  public Position withHandicap(Side side, int corners) {
    long given = Starts.handicap(shape, corners);
    long occupied = given & (mover | opponent);
    if (occupied != 0) {
      throw new IllegalArgumentException("a handicap needs " + first(occupied) + " to be empty");
    }
    Side owner = shape.isAnti() ? side.opponent() : side;
    return of(discs(owner) | given, discs(owner.opponent()), owner, shape)
        .withSideToMove(sideToMove);
  }

  /**
   * {@return the position after a move, with the other side to move}
   *
   * @param move one of {@link #legalMoves()}
   * @throws IllegalMoveException if it is not
   */
  public Position play(Move move) {
    Position next = after(move);
    if (next == null) {
      throw new IllegalMoveException(move, this, whyIllegal(move), "in " + this);
    }
    return next;
  }

  /** The position after a move, or null if it is illegal. */
  @Nullable Position after(Move move) {
    long flipped = flips(move);
    if (flipped == 0 && !(move.isPass() && mustPass())) {
      return null;
    }
    long placed = move.isPass() ? 0 : move.square().bit();
    return new Position(opponent ^ flipped, mover | flipped | placed, sideToMove.opponent(), shape);
  }

  /**
   * {@return a side's margin in discs if the game ended here, with empty squares to the winner}
   *
   * @param side either side
   */
  public int margin(Side side) {
    return margin(side, Scoring.EMPTIES_TO_WINNER);
  }

  /**
   * {@return a side's margin in discs if the game ended here} It is above zero for the winner, in
   * anti-Othello too.
   *
   * @param side either side
   * @param scoring what becomes of empty squares
   */
  public int margin(Side side, Scoring scoring) {
    return shape.margin(discs(side), discs(side.opponent()), scoring);
  }

  /**
   * {@return this position rotated or reflected}
   *
   * @param symmetry one of {@link BoardShape#symmetries()}
   * @throws IllegalArgumentException if it is not
   */
  public Position transform(Symmetry symmetry) {
    return new Position(
        symmetry.apply(mover, shape), symmetry.apply(opponent, shape), sideToMove, shape);
  }

  /** {@return the board as lines of text with coordinates, each ended by a line feed} */
  public String diagram() {
    return BoardText.diagram(this);
  }

  String whyIllegal(Move move) {
    if (isOver()) {
      return "the game is over";
    }
    if (move.isPass()) {
      return "a player may pass only when stuck, and " + first(legalSquares()) + " is legal";
    }
    if ((move.square().bit() & shape.squares()) == 0) {
      return "the square is off the " + shape + " board";
    }
    if (discAt(move.square()).isPresent()) {
      return "the square is occupied";
    }
    return mustPass() ? "it flips no disc, and a pass is forced" : "it flips no disc";
  }

  private boolean opponentCanMove() {
    return (Bitboards.moves(/* mover= */ opponent, /* opponent= */ mover) & shape.squares()) != 0;
  }

  private static Square first(long squares) {
    return Square.ofIndex(Long.numberOfTrailingZeros(squares));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && mover == that.mover
        && opponent == that.opponent
        && sideToMove == that.sideToMove
        && shape.equals(that.shape);
  }

  @Override
  public int hashCode() {
    long mixed = (mover * 0x9e3779b97f4a7c15L) ^ Long.reverseBytes(opponent * 0xc2b2ae3d27d4eb4fL);
    return Long.hashCode(mixed) + (sideToMove == Side.BLACK ? 0 : 1);
  }

  /** {@return 64 cells, the side to move and perhaps {@code anti}, as {@link #parse} reads them} */
  @Override
  public String toString() {
    return BoardText.line(this);
  }
}
