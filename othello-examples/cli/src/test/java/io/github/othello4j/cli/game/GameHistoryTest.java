package io.github.othello4j.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameHistoryTest {
  private final Game game = Game.parse(Games.FIVE_PASSES);

  @Test
  void forcedPassIsPlayedAsAnEntryOfItsOwn() {
    GameHistory history = GameHistory.of(Game.parse(Games.BLACK_STUCK));

    assertThat(history.game().moves()).hasSize(11).endsWith(Move.parse("c1"), Move.PASS);
    assertThat(history.followsPass()).isTrue();
    assertThat(history.lastPlacement()).contains(Move.parse("c1"));
  }

  @ParameterizedTest
  @EnumSource(Side.class)
  void undoAndRedoStopAtExactlyTheChoicesOfOneSide(Side side) {
    List<Integer> choices =
        IntStream.range(0, game.moves().size())
            .filter(i -> game.positions().get(i).sideToMove() == side)
            .filter(i -> !game.moves().get(i).isPass())
            .boxed()
            .toList();
    Set<Side> sides = Set.of(side);
    GameHistory at = GameHistory.of(game);
    List<Integer> undone = new ArrayList<>();
    for (Optional<GameHistory> back = at.undo(sides); back.isPresent(); back = at.undo(sides)) {
      at = back.get();
      undone.add(0, at.ply());
    }
    List<Integer> redone = new ArrayList<>();
    for (Optional<GameHistory> on = at.redo(sides); on.isPresent(); on = at.redo(sides)) {
      redone.add(at.ply());
      at = on.get();
    }

    assertThat(undone).isEqualTo(choices);
    assertThat(redone).isEqualTo(choices);
    assertThat(at.game()).isEqualTo(game);
  }

  @Test
  void playingAfterUndoDropsWhatCouldBeRedone() {
    GameHistory branched = GameHistory.of(game).at(0).play(Move.parse("f5"));

    assertThat(branched.line().transcript()).isEqualTo("f5");
    assertThat(branched.redo(Set.of(Side.BLACK))).isEmpty();
  }

  @Test
  void noPlaceLeavesTheMoverStuck() {
    for (int ply = -1; ply <= game.moves().size() + 1; ply++) {
      assertThat(GameHistory.of(game).at(ply).position().mustPass()).isFalse();
    }
  }
}
