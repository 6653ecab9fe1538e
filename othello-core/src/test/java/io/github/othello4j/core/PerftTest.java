package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts of the game tree that other programs have published. A pass is a ply. */
@Tag("kernel")
class PerftTest {
  @ParameterizedTest
  @CsvSource({"1,4", "2,12", "3,56", "4,244", "5,1396", "6,8200", "7,55092"})
  void positionsGiveThePublishedCounts(int depth, long leaves) {
    assertThat(perft(Position.initial(), depth)).isEqualTo(leaves);
  }

  /** Depth 9 has the first passes, and depth 10 the first finished games. */
  @ParameterizedTest
  @CsvSource({"8,390216", "9,3005288", "10,24571284"})
  void bitboardsGiveThePublishedCounts(int depth, long leaves) {
    Position start = Position.initial();
    assertThat(perft(start.mover(), start.opponent(), depth)).isEqualTo(leaves);
  }

  @ParameterizedTest
  @CsvSource({"3,B1,8", "3,A2,8", "3,A1,16", "3,B2,16", "4,C1,2120", "4,A1,8258", "4,B2,60060"})
  void smallBoardsHaveTheKnownNumberOfGames(int size, Square block, long games) {
    assertThat(perft(Position.initial(BoardShape.of(size, size), block), 64)).isEqualTo(games);
  }

  private static long perft(Position position, int depth) {
    if (depth == 0 || position.isOver()) {
      return 1;
    }
    long leaves = 0;
    for (Move move : position.legalMoves()) {
      leaves += perft(position.play(move), depth - 1);
    }
    return leaves;
  }

  private static long perft(long mover, long opponent, int depth) {
    long moves = Bitboards.moves(mover, opponent);
    if (depth == 1) {
      return Math.max(1, Long.bitCount(moves));
    }
    if (moves == 0) {
      return Bitboards.moves(/* mover= */ opponent, /* opponent= */ mover) == 0
          ? 1
          : perft(/* mover= */ opponent, /* opponent= */ mover, depth - 1);
    }
    long leaves = 0;
    for (; moves != 0; moves &= moves - 1) {
      long flipped = Bitboards.flips(mover, opponent, Long.numberOfTrailingZeros(moves));
      leaves += perft(opponent ^ flipped, mover | flipped | Long.lowestOneBit(moves), depth - 1);
    }
    return leaves;
  }
}
