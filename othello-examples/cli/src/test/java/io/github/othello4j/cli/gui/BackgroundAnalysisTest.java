package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.game.Games;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.ScoredMove;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackgroundAnalysisTest {
  private final WindowFixture window = new WindowFixture(null);
  private final GameSession session = window.session;
  private final BackgroundAnalysis analysis = session.analysis();

  @Test
  void hintsCoverEveryMoveAndImproveLive() {
    Position position = Position.initial();
    List<Integer> depths = new ArrayList<>();
    session.onChange(() -> analysis.score(position).ifPresent(now -> depths.add(now.depth())));
    session.showHints(true);
    window.settle();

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
    WindowFixture.drain(window.background);
    session.play(Move.parse("f5"));
    WindowFixture.drain(window.ui);

    assertThat(analysis.hints()).isEmpty();
  }

  @Test
  void graphGetsAPointForEveryPlaceFromBlacksSide() {
    Game game = Game.parse(Games.FIVE_PASSES);
    session.start(game);
    window.settle();

    assertThat(game.positions()).allMatch(position -> analysis.score(position).isPresent());
    for (Position late : List.of(game.position(), game.undo().position())) {
      assertThat(analysis.score(late).map(PositionScore::describe)).contains("Black wins by 46");
    }
  }

  @Test
  void whitesLeadIsBlacksDeficit() {
    Position whiteWinsBy16 =
        Position.parse("XXXXXXXOXXXXXXXXXOXXXOXXOOOXOXX-OOXOXXXXOOOOOOXXXOOXXXXX-XO-XX-- O");
    Engine engine = Engine.create();

    assertThat(PositionScore.of(engine.solve(whiteWinsBy16)).describe())
        .isEqualTo("White wins by 16");
  }
}
