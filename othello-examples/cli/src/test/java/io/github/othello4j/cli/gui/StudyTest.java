package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.game.GameSummary;
import io.github.othello4j.cli.game.Games;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.format.GameWriter;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other people's games in the window: choosing one, going through it and trying a variation. */
class StudyTest {
  private static final GameRecord THEIRS =
      GameRecord.of(Game.parse(Games.FIVE_PASSES)).withPlayers("Ada", "Bén").withEvent("Club");

  private final WindowFixture window = new WindowFixture(Games.following("c4c3d3"));
  private final GameSession session = window.session;

  @TempDir Path folder;

  @Test
  void aFileOfSeveralGamesIsListedAndReplacesNothingUntilOneIsChosen() throws IOException {
    Path file = folder.resolve("club.ggf");
    GameRecord small = GameRecord.of(Game.from(Position.initial(BoardShape.of(6, 6))));
    GameWriter.write(file, GameFormat.GGF, List.of(THEIRS, small));
    List<GameFiles.Loaded> offered = new ArrayList<>();
    window.gameFiles.onSeveralGames(offered::add);

    window.gameFiles.open(file);
    window.settle();
    assertThat(window.moves()).isEmpty();
    assertThat(offered.get(0).games())
        .hasSize(2)
        .startsWith(new GameSummary(1, "Ada", "Bén", "Black +46", "Club", 60));

    window.gameFiles.open(file, 2);
    window.settle();
    assertThat(window.session.history().game()).isEqualTo(small.game());

    window.gameFiles.open(file, 1);
    window.settle();
    assertThat(window.moves()).isEqualTo(Games.FIVE_PASSES);
    assertThat(window.notice()).isEqualTo("Opened number 1 of 2 games in club.ggf");
  }

  @Test
  void theListIsNarrowedByWordsWithoutCaseOrAccentsOrByNumber() {
    GameSummary game = new GameSummary(98, "Ada", "Bén", "Draw", "Club, 2024", 60);

    assertThat(List.of("", " ben  ADA", "98", "club 2024")).allMatch(game::matches);
    assertThat(List.of("9", "ada eve", "[")).noneMatch(game::matches);
  }

  @Test
  void playersKeepTheirNamesUntilYouLeaveTheirLineAndGetThemBackAfter() {
    openTheirs();
    assertThat(session.name(Side.WHITE)).isEqualTo("Bén");
    assertThat(StatusText.of(session)).isEqualTo("Black wins 55-9");

    session.goTo(0);
    window.play("c4");
    assertThat(StatusText.of(session)).isEqualTo("White to move");
    assertThat(session.history().line()).isEqualTo(THEIRS.game());

    window.play("c3");
    assertThat(window.moves()).isEqualTo("c4c3d3");
    assertThat(session.name(Side.WHITE)).isEqualTo("You");

    window.gameFiles.returnToOpened();
    assertThat(window.moves()).isEqualTo("c4");
    assertThat(session.name(Side.BLACK)).isEqualTo("Ada");
  }

  @Test
  void theOpponentCanPlayOnForEitherColour() {
    openTheirs();
    for (int ply = 0; ply < 2; ply++) {
      window.gameFiles.returnToOpened();
      session.goTo(ply);
      session.moveNow();
      window.settle();
      assertThat(session.history().line().transcript()).isEqualTo(ply == 0 ? "c4" : "c4c3");
    }
  }

  @Test
  void steppingVisitsEveryMoveAcrossPasses() {
    openTheirs();
    for (int empties = 1; empties <= 60; empties++) {
      session.stepBack();
      assertThat(session.history().position().emptyCount()).isEqualTo(empties);
    }
    for (int empties = 59; empties >= 0; empties--) {
      session.stepForward();
      assertThat(session.history().position().emptyCount()).isEqualTo(empties);
    }
  }

  @Test
  void movesGetNumbersLossesAndMarks() {
    Game blunder =
        Game.parse("OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X;c2");
    WindowFixture people = new WindowFixture(null);
    people.session.start(blunder);
    people.settle();
    BackgroundAnalysis analysis = people.session.analysis();

    assertThat(MoveRow.of(blunder, analysis::review))
        .containsExactly(new MoveRow("1", Side.BLACK, Move.parse("c2"), "??", "14", "e1"));
    assertThat(analysis.score(blunder.start()).orElseThrow().line()).startsWith(Move.parse("e1"));
    assertThat(analysis.score(blunder.position()).map(PositionScore::describe))
        .contains("White wins by 12");
    assertThat(MoveRow.of(Game.parse(Games.BLACK_STUCK + "e3"), analysis::review))
        .map(MoveRow::number)
        .endsWith("10", "", "11");
  }

  @Test
  void theBestLineGivesNothingAwayInAGameOfYourOwn() {
    assertThat(session.showsBestLine()).isFalse();
    openTheirs();
    assertThat(session.showsBestLine()).isTrue();
  }

  @Test
  void aBoardIsSetUpDiscByDiscAndYouAreToMove() {
    BoardDraft draft =
        BoardDraft.empty(BoardShape.STANDARD)
            .with(Square.A1, Side.BLACK)
            .with(Square.B1, Side.BLACK);
    assertThat(draft.describe()).isEqualTo("2 black, 0 white; neither side can move");
    assertThat(draft.stroke(Square.A1, Side.BLACK)).isNull();
    assertThat(draft.stroke(Square.A1, Side.WHITE)).isEqualTo(Side.WHITE);
    assertThat(draft.with(Square.A1, null).with(Square.B1, null))
        .isEqualTo(BoardDraft.empty(BoardShape.STANDARD));

    draft = draft.with(Square.A1, Side.WHITE);
    assertThat(draft.describe()).isEqualTo("1 black, 1 white; Black must pass");

    window.gameFiles.setUp(draft.position());
    window.settle();
    assertThat(StatusText.of(session)).isEqualTo("Black passed. Your move");
  }

  @Test
  void aBoardWithoutMovesCanBeHadBack() {
    Position board = Position.initial().withHandicap(Side.WHITE, 1);
    window.gameFiles.setUp(board);
    window.gameFiles.newGame();
    window.gameFiles.back();

    assertThat(session.history().position()).isEqualTo(board);
  }

  @Test
  void theEditorPaintsASquareThatIsTyped() {
    BoardEditor editor = new BoardEditor(Position.initial());
    Component board = editor.getComponent(0);
    for (char key : "a1d5".toCharArray()) {
      board.getKeyListeners()[0].keyTyped(
          new KeyEvent(board, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, key));
    }

    assertThat(Square.listOf(editor.position().discs(Side.BLACK)))
        .containsExactly(Square.A1, Square.E4);
  }

  private void openTheirs() {
    window.gameFiles.paste(() -> GameFormat.GGF.format(THEIRS));
    window.settle();
  }
}
