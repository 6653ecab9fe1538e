package io.github.othello4j.cli.play;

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

class TimelineTest {
  private final Game game = Game.parse(Games.FIVE_PASSES);

  @Test
  void forcedPassIsPlayedAsAnEntryOfItsOwn() {
    Timeline timeline = Timeline.of(Game.parse(Games.BLACK_STUCK));

    assertThat(timeline.game().moves()).hasSize(11).endsWith(Move.parse("c1"), Move.PASS);
    assertThat(timeline.followsPass()).isTrue();
    assertThat(timeline.lastPlacement()).contains(Move.parse("c1"));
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
    Timeline at = Timeline.of(game);
    List<Integer> undone = new ArrayList<>();
    for (Optional<Timeline> back = at.undo(sides); back.isPresent(); back = at.undo(sides)) {
      at = back.get();
      undone.add(0, at.place());
    }
    List<Integer> redone = new ArrayList<>();
    for (Optional<Timeline> on = at.redo(sides); on.isPresent(); on = at.redo(sides)) {
      redone.add(at.place());
      at = on.get();
    }

    assertThat(undone).isEqualTo(choices);
    assertThat(redone).isEqualTo(choices);
    assertThat(at.game()).isEqualTo(game);
  }

  @Test
  void playingAfterUndoDropsWhatCouldBeRedone() {
    Timeline branched = Timeline.of(game).at(0).play(Move.parse("f5"));

    assertThat(branched.line().transcript()).isEqualTo("f5");
    assertThat(branched.redo(Set.of(Side.BLACK))).isEmpty();
  }

  @Test
  void noPlaceLeavesTheMoverStuck() {
    for (int place = -1; place <= game.moves().size() + 1; place++) {
      assertThat(Timeline.of(game).at(place).position().mustPass()).isFalse();
    }
  }
}
