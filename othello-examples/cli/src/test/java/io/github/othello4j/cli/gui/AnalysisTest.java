package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.play.Games;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.ScoredMove;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private final Rig rig = new Rig(null);
  private final Session session = rig.session;
  private final Analysis analysis = session.analysis();

  @Test
  void hintsCoverEveryMoveAndImproveLive() {
    Position position = Position.initial();
    List<Integer> depths = new ArrayList<>();
    session.onChange(() -> analysis.verdict(position).ifPresent(now -> depths.add(now.depth())));
    session.showHints(true);
    rig.settle();

    assertThat(depths).isSorted().contains(1, 2, 3);
    assertThat(analysis.hints())
        .map(ScoredMove::move)
        .containsExactlyInAnyOrderElementsOf(position.legalMoves());

    session.showHints(false);
    assertThat(analysis.hints()).isEmpty();
  }

  @Test
  void hintsOfAnEarlierPositionNeverShow() {
    session.showHints(true);
    Rig.drain(rig.background);
    session.play(Move.parse("f5"));
    Rig.drain(rig.ui);

    assertThat(analysis.hints()).isEmpty();
  }

  @Test
  void graphGetsAPointForEveryPlaceFromBlacksSide() {
    Game game = Game.parse(Games.FIVE_PASSES);
    session.start(game);
    rig.settle();

    assertThat(game.positions()).allMatch(position -> analysis.verdict(position).isPresent());
    for (Position late : List.of(game.position(), game.undo().position())) {
      assertThat(analysis.verdict(late).map(Verdict::describe)).contains("Black wins by 46");
    }
  }

  @Test
  void whitesLeadIsBlacksDeficit() {
    Position whiteWinsBy16 =
        Position.parse("XXXXXXXOXXXXXXXXXOXXXOXXOOOXOXX-OOXOXXXXOOOOOOXXXOOXXXXX-XO-XX-- O");
    Engine engine = Engine.create();

    assertThat(Verdict.of(engine.solve(whiteWinsBy16)).describe()).isEqualTo("White wins by 16");
  }
}
