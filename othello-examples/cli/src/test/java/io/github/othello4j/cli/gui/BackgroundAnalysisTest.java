package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.game.Games;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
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
        .map(hint -> Move.of(hint.square()))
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
  void aBooksHintsShowAtOnceAndOutrankTheSearch() {
    WindowFixture booked = new WindowFixture(null, Games.book());
    booked.play("f5");
    booked.session.showHints(true);
    Hint fromBook = new Hint(Square.D6, "1×", true, true);

    assertThat(booked.session.analysis().hints()).containsExactly(fromBook);
    booked.settle();
    assertThat(booked.session.analysis().hints())
        .hasSize(3)
        .filteredOn(Hint::isBest)
        .containsExactly(fromBook);
  }

  @Test
  void theOpeningFollowsThePositionShown() {
    WindowFixture booked = new WindowFixture(null, Games.book());
    booked.play("f5d6c3d3c4");

    assertThat(booked.session.analysis().opening())
        .isEqualTo(new OpeningText("Tiger", "White left the book with 4. d3"));
    booked.session.goTo(3);
    assertThat(booked.session.analysis().opening().book()).isEqualTo("In the book");
  }

  @Test
  void theMoveThatDecidedAGameIsNamedOnceItIsOver() {
    WindowFixture two = new WindowFixture(null);
    two.play(Games.CLOSE.substring(0, 118));
    assertThat(two.session.analysis().decided()).isEmpty();

    two.play(Games.CLOSE.substring(118));
    assertThat(two.session.analysis().decided()).hasValue("White's 58. h4 decided the game");
  }

  @Test
  void aSelectiveScoreSaysHowSureItIsAndOutranksALessSureOne() {
    PositionScore rough = new PositionScore(0, false, 22, OptionalInt.of(70), List.of());
    PositionScore sure = new PositionScore(4, false, 22, OptionalInt.of(95), List.of());

    assertThat(rough.describe()).isEqualTo("Draw at 70%");
    assertThat(sure.moreReliable(rough).describe()).isEqualTo("Black +4 at 95%");
    assertThat(rough.moreReliable(sure)).isEqualTo(sure);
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
