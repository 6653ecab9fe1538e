package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.Games;
import io.github.othello4j.cli.game.Opponent;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.play.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameSessionTest {
  private final WindowFixture window = new WindowFixture(Games.following("f5d6c3d3"));
  private final GameSession session = window.session;

  @Test
  void opponentAnswersInTheBackgroundAndClicksMeanwhileDoNothing() {
    session.play(Move.parse("f5"));
    session.play(Move.parse("f6"));
    assertThat(window.moves()).isEqualTo("f5");
    assertThat(StatusText.of(session)).startsWith("White is thinking");

    window.settle();
    assertThat(window.moves()).isEqualTo("f5d6");
    assertThat(StatusText.of(session)).isEqualTo("Your move");
  }

  static List<Named<Consumer<GameSession>>> changes() {
    return List.of(
        Named.of("undo", GameSession::undo),
        Named.of("jump", session -> session.goTo(0)),
        Named.of("new game", session -> session.start(Game.initial())),
        Named.of("other game", session -> session.start(Game.parse("d3c5"))),
        Named.of("swap", s -> s.setPlayers(new GamePlayers(Side.WHITE, s.players().opponent()))),
        Named.of("second person", s -> s.setPlayers(new GamePlayers(Side.BLACK, Optional.empty()))),
        Named.of("close", GameSession::stop));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void answerAlreadyOnItsWayNeverMovesAfterAChange(Consumer<GameSession> change) {
    session.play(Move.parse("f5"));
    WindowFixture.drain(window.background);

    change.accept(session);
    String expected = window.moves();
    window.settle();

    assertThat(window.moves()).isEqualTo(expected);
  }

  @Test
  void staleAnswerIsDroppedEvenInTheSamePosition() {
    session.play(Move.parse("f5"));
    WindowFixture.drain(window.background);

    session.setPlayers(new GamePlayers(Side.BLACK, Optional.of(Games.following("f5f6"))));
    window.settle();

    assertThat(window.moves()).isEqualTo("f5f6");
  }

  @Test
  void undoAndRedoCrossYourPassWithoutAskingTheOpponentAgain() {
    WindowFixture game = new WindowFixture(Games.following(Games.BLACK_STUCK + "f6"));
    game.play("d3b3f5d7a1");
    assertThat(game.moves()).isEqualTo(Games.BLACK_STUCK + "f6");

    game.session.undo();
    game.settle();
    assertThat(game.moves()).isEqualTo("d3c3b3b2f5d6d7a3");

    game.session.redo();
    assertThat(game.moves()).isEqualTo(Games.BLACK_STUCK + "f6");
    assertThat(game.session.isThinking()).isFalse();
  }

  @Test
  void passAndResultAreAnnounced() {
    session.start(Game.parse(Games.BLACK_STUCK));
    assertThat(StatusText.of(session)).startsWith("Black passed. White is thinking");

    session.start(Game.parse(Games.FIVE_PASSES));
    assertThat(StatusText.of(session)).isEqualTo("You win 55-9");
  }

  @Test
  void opponentWaitsInThePastUntilToldToPlayOn() {
    window.play("f5c3");
    session.goTo(1);
    window.settle();
    assertThat(window.moves()).isEqualTo("f5");

    session.moveNow();
    window.settle();
    assertThat(session.history().line().transcript()).isEqualTo("f5d6");
  }

  @Test
  void illegalMoveIsExplainedUntilTheNextMove() {
    window.play("a1");
    assertThat(window.notice()).isEqualTo("You cannot play a1: it flips no disc");

    window.play("f5");
    assertThat(window.notice()).isEmpty();
  }

  @Test
  void faultyOpponentIsNamedAndTheGameKept() {
    WindowFixture game =
        new WindowFixture(Players.named("clumsy", (position, random) -> Move.parse("a1")));
    game.play("f5");

    assertThat(game.notice()).contains("clumsy did not move", "a1");
    assertThat(game.moves()).isEqualTo("f5");
    assertThat(game.session.isThinking()).isFalse();
  }

  @Test
  void anyEvaluatorCanTakeOverAndOneThatFailsToLoadDoesNot() {
    OpponentSelector opponents =
        new OpponentSelector(
            session,
            new Opponent.Computer(),
            Level.of(1),
            List.of(),
            Evaluators::load,
            window.executors);
    opponents.choose(new Opponent.WithEvaluator("mobility"), Level.of(4));
    window.settle();
    opponents.choose(new Opponent.WithEvaluator("absent"), Level.of(9));
    window.settle();

    assertThat(window.notice()).contains("Cannot load", "absent");
    assertThat(session.players().name(Side.WHITE)).isEqualTo("Level 4, mobility");
    assertThat(opponents.offered()).contains(opponents.chosen()).hasSize(3);
    window.play("f5");
    assertThat(window.moves()).hasSize(4);
  }
}
