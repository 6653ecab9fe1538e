package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PlayersTest {
  private static final Engine ENGINE =
      Engine.builder().evaluator(Evaluators.load("heuristic")).build();

  /** Black flips 1 disc from a1, 1 from h3, 3 from b5 and 2 from c7. */
  private static final String ROWS =
      "-OX----- -------- -----XO- -------- --OOOX-- -------- ---OOX-- -------- X";

  private static Stream<Player> everyKind() {
    return Stream.of(
        Players.random(),
        Players.worst(),
        Players.cornerBest(),
        Players.cornerSideBest(),
        Players.of(ENGINE, Limits.depth(2)));
  }

  private static Set<String> choices(Player player, String board) {
    Set<String> seen = new HashSet<>();
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 100; i++) {
      seen.add(player.choose(Position.parse(board), random).toString());
    }
    return seen;
  }

  @Test
  void strategiesPickAtRandomAmongTheirFavourites() {
    String noCorner = ROWS.replace("-OX-----", "--------");
    String noEdge = noCorner.replace("-----XO-", "--------");
    assertThat(choices(Players.random(), ROWS)).containsOnly("a1", "h3", "b5", "c7");
    assertThat(choices(Players.worst(), ROWS)).containsOnly("a1", "h3");
    assertThat(choices(Players.cornerBest(), ROWS)).containsOnly("a1");
    assertThat(choices(Players.cornerBest(), noCorner)).containsOnly("b5");
    assertThat(choices(Players.cornerSideBest(), ROWS)).containsOnly("a1");
    assertThat(choices(Players.cornerSideBest(), noCorner)).containsOnly("h3");
    assertThat(choices(Players.cornerSideBest(), noEdge)).containsOnly("b5");
  }

  @Test
  void aVariedPlayerDrawsWithinItsLossInTheOpeningAndThenHandsOver() {
    Player pass = (position, random) -> Move.PASS;
    Player wide = Players.varied(pass, ENGINE, Limits.depth(1), 1000);
    Player narrow = Players.varied(pass, ENGINE, Limits.depth(1), 0);
    Position early = Game.parse("f5").position();
    Move best = ENGINE.search(early, Limits.depth(1)).bestMove();

    assertThat(choices(wide, early.toString())).containsOnly("d6", "f4", "f6");
    assertThat(choices(narrow, early.toString())).containsOnly(best.toString());
    assertThat(choices(wide, Game.parse("f5d6c3d3c4f4f6f3e6e7").position().toString()))
        .containsOnly(Move.PASS.toString());
  }

  @Test
  void everyPlayerPassesWhenStuck() {
    Position stuck = Game.parse("d3c3b3b2f5d6d7a3a1c1").position();
    assertThat(everyKind().map(player -> player.choose(stuck, new SplittableRandom(1))))
        .containsOnly(Move.PASS);
  }

  @Test
  void everyPlayerRefusesAFinishedGame() {
    Position over = Game.parse("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2").position();
    everyKind()
        .forEach(
            player ->
                assertThatThrownBy(() -> player.choose(over, new SplittableRandom(1)))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("the game is over"));
  }

  @Test
  @Timeout(60)
  void aCancelledTurnEndsAnUnlimitedSearchUnderAnyName() {
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();
    Turn turn = Turn.of(Game.initial(), new SplittableRandom(1)).withCancellation(cancelled);
    Player player = Players.named("deep", Players.of(ENGINE, Limits.none()));
    assertThat(player.name()).isEqualTo("deep");
    assertThat(player.choose(turn)).isIn(Position.initial().legalMoves());
  }
}
