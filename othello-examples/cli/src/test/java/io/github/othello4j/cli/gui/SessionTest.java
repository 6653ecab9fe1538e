package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.play.Games;
import io.github.othello4j.cli.play.Rival;
import io.github.othello4j.cli.play.Seats;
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

class SessionTest {
  private final Rig rig = new Rig(Games.following("f5d6c3d3"));
  private final Session session = rig.session;

  @Test
  void opponentAnswersInTheBackgroundAndClicksMeanwhileDoNothing() {
    session.play(Move.parse("f5"));
    session.play(Move.parse("f6"));
    assertThat(rig.moves()).isEqualTo("f5");
    assertThat(Status.of(session)).startsWith("White is thinking");

    rig.settle();
    assertThat(rig.moves()).isEqualTo("f5d6");
    assertThat(Status.of(session)).isEqualTo("Your move");
  }

  static List<Named<Consumer<Session>>> changes() {
    return List.of(
        Named.of("undo", Session::undo),
        Named.of("jump", session -> session.goTo(0)),
        Named.of("new game", session -> session.start(Game.initial())),
        Named.of("other game", session -> session.start(Game.parse("d3c5"))),
        Named.of("swap", s -> s.seat(new Seats(Side.WHITE, s.seats().opponent()))),
        Named.of("second person", s -> s.seat(new Seats(Side.BLACK, Optional.empty()))),
        Named.of("close", Session::stop));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void answerAlreadyOnItsWayNeverMovesAfterAChange(Consumer<Session> change) {
    session.play(Move.parse("f5"));
    Rig.drain(rig.background);

    change.accept(session);
    String expected = rig.moves();
    rig.settle();

    assertThat(rig.moves()).isEqualTo(expected);
  }

  @Test
  void staleAnswerIsDroppedEvenInTheSamePosition() {
    session.play(Move.parse("f5"));
    Rig.drain(rig.background);

    session.seat(new Seats(Side.BLACK, Optional.of(Games.following("f5f6"))));
    rig.settle();

    assertThat(rig.moves()).isEqualTo("f5f6");
  }

  @Test
  void undoAndRedoCrossYourPassWithoutAskingTheOpponentAgain() {
    Rig game = new Rig(Games.following(Games.BLACK_STUCK + "f6"));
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
    assertThat(Status.of(session)).startsWith("Black passed. White is thinking");

    session.start(Game.parse(Games.FIVE_PASSES));
    assertThat(Status.of(session)).isEqualTo("You win 55-9");
  }

  @Test
  void opponentWaitsInThePastUntilToldToPlayOn() {
    rig.play("f5c3");
    session.goTo(1);
    rig.settle();
    assertThat(rig.moves()).isEqualTo("f5");

    session.moveNow();
    rig.settle();
    assertThat(session.timeline().line().transcript()).isEqualTo("f5d6");
  }

  @Test
  void illegalMoveIsExplainedUntilTheNextMove() {
    rig.play("a1");
    assertThat(rig.notice()).isEqualTo("You cannot play a1: it flips no disc");

    rig.play("f5");
    assertThat(rig.notice()).isEmpty();
  }

  @Test
  void faultyOpponentIsNamedAndTheGameKept() {
    Rig game = new Rig(Players.named("clumsy", (position, random) -> Move.parse("a1")));
    game.play("f5");

    assertThat(game.notice()).contains("clumsy did not move", "a1");
    assertThat(game.moves()).isEqualTo("f5");
    assertThat(game.session.isThinking()).isFalse();
  }

  @Test
  void anyEvaluatorCanTakeOverAndOneThatFailsToLoadDoesNot() {
    Rivals rivals =
        new Rivals(
            session, new Rival.Computer(), Level.of(1), List.of(), Evaluators::load, rig.workers);
    rivals.choose(new Rival.Evaluating("mobility"), Level.of(4));
    rig.settle();
    rivals.choose(new Rival.Evaluating("absent"), Level.of(9));
    rig.settle();

    assertThat(rig.notice()).contains("Cannot load", "absent");
    assertThat(session.seats().name(Side.WHITE)).isEqualTo("Level 4, mobility");
    assertThat(rivals.offered()).contains(rivals.chosen()).hasSize(3);
    rig.play("f5");
    assertThat(rig.moves()).hasSize(4);
  }
}
