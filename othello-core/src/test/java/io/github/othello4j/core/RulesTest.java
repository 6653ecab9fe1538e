package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** Holds the bitboards to a naive grid. */
@Tag("kernel")
class RulesTest {
  @Provide
  Arbitrary<Position> positions() {
    return RandomGames.positions();
  }

  @Property(tries = 300, seed = "1")
  void playedPositionsAgreeWithTheGrid(@ForAll("positions") Position position) {
    check(position);
  }

  @Property(tries = 25, seed = "1")
  void scatteredDiscsAgreeWithTheGridOnEveryBoardSize(@ForAll long seed) {
    Random random = new Random(seed);
    RandomGames.allShapes().forEach(shape -> check(RandomGames.scattered(shape, random)));
  }

  private static void check(Position position) {
    Grid grid = new Grid(position);
    List<Move> placements = grid.placements();
    boolean stuck = placements.isEmpty();
    Grid swapped =
        new Grid(
            /* mover= */ position.opponent(), /* opponent= */ position.mover(), position.shape());
    boolean over = stuck && swapped.placements().isEmpty();
    assertThat(position.legalMoves())
        .as("%s", position)
        .isEqualTo(stuck && !over ? List.of(Move.PASS) : placements);
    assertThat(position.isOver()).isEqualTo(over);
    assertThat(position.mustPass()).isEqualTo(stuck && !over);
    assertThat(
            Arrays.stream(Square.values()).map(square -> position.flips(Move.of(square))).toList())
        .as("flips in %s", position)
        .isEqualTo(Arrays.stream(Square.values()).map(grid::flips).toList());
    for (Move move : placements) {
      long gained = grid.flips(move.square()) | move.square().bit();
      assertThat(position.play(move))
          .isEqualTo(
              Position.of(
                  position.opponent() & ~gained,
                  position.mover() | gained,
                  position.sideToMove().opponent(),
                  position.shape()));
    }
    assertThat(Features.mobility(position.mover(), position.opponent(), position.shape()))
        .isEqualTo(placements.size());
    assertThat(Features.frontier(position.mover(), position.opponent(), position.shape()))
        .isEqualTo(grid.frontier());
  }
}
