package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.game.GamePlayers;
import io.github.othello4j.cli.game.Games;
import io.github.othello4j.cli.game.Opponent;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.play.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileControllerTest {
  private final WindowFixture window = new WindowFixture(null);
  private final GameFileController gameFiles = window.gameFiles;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"game.ggf", "game.txt", "game"})
  void savedLineOpensAgainWithItsPassAndWhatWasUndone(String name) {
    window.play(Games.BLACK_STUCK);
    Game line = window.session.history().line();
    window.session.undo();
    gameFiles.save(folder.resolve(name));
    gameFiles.newGame();
    gameFiles.open(folder.resolve(name));
    window.settle();

    assertThat(window.session.history().game()).isEqualTo(line);
  }

  @Test
  void savingAnUnchangedGameKeepsItsPlayers() throws IOException {
    GameRecord record = GameRecord.of(Game.parse("f5d6")).withPlayers("first", "second");
    gameFiles.paste(() -> GameFormat.GGF.format(record));
    window.settle();
    gameFiles.save(folder.resolve("copy.ggf"));
    window.settle();

    assertThat(GameReader.readAll(folder.resolve("copy.ggf"))).containsExactly(record);
  }

  @Test
  void anOpenedGameSeatsYouAndYourOpponentAsItWasSaved() throws IOException {
    WindowFixture game = new WindowFixture(Players.random());
    Path file = folder.resolve("white.ggf");
    GameFiles.save(file, GameRecord.of(Game.parse("f5")).withPlayers("Level 2", "Human"));

    game.gameFiles.open(file);
    game.settle();

    assertThat(game.moves()).isEqualTo("f5");
    assertThat(game.session.players().name(Side.BLACK)).isEqualTo("Level 2");
    assertThat(game.notice()).isEqualTo("Opened white.ggf");
  }

  @Test
  void newSaysWhichColourYouKeepUntilYouMoveOrChangeIt() {
    WindowFixture game = new WindowFixture(Games.following("f5d6"));
    GamePlayers black = game.session.players();
    game.session.setPlayers(new GamePlayers(Side.WHITE, black.opponent()));
    assertThat(game.notice()).isEmpty();

    game.gameFiles.newGame();
    game.settle();

    assertThat(game.moves()).isEqualTo("f5");
    assertThat(game.notice()).isEqualTo("New game: you play White, as in the last one");
    game.play("d6");
    assertThat(game.notice()).isEmpty();
  }

  @Test
  void goingBackBringsBackThatGamesOpponent() throws IOException {
    WindowFixture people = new WindowFixture(null);
    people.play("f5d6c3");
    Path file = folder.resolve("black.ggf");
    GameFiles.save(file, GameRecord.of(Game.parse("f5d6")).withPlayers("Human", "Level 2"));
    people.gameFiles.open(file);
    people.settle();

    people.gameFiles.back();
    people.settle();
    assertThat(people.moves()).isEqualTo("f5d6c3");
    assertThat(people.opponents.chosen()).isEqualTo(new Opponent.Human());
    assertThat(people.opponents.level()).isEqualTo(Level.of(8));

    people.gameFiles.back();
    people.settle();
    assertThat(people.session.players().name(Side.WHITE)).isEqualTo("Level 2");
  }

  @Test
  void inAnotherPersonsGameYouAreToMoveUntilYouGoBack() {
    WindowFixture game = new WindowFixture(Players.random());
    game.play("f5");
    String own = game.moves();

    game.gameFiles.paste(() -> "d3");
    game.settle();
    assertThat(game.moves()).isEqualTo("d3");

    game.gameFiles.back();
    game.settle();
    assertThat(game.moves()).isEqualTo(own);
  }

  @Test
  void pastesMovesOrABoard() {
    gameFiles.paste(() -> "1. F5 D6\n");
    window.settle();
    assertThat(window.moves()).isEqualTo("f5d6");

    Position board = Game.parse("d3").position();
    gameFiles.paste(board::toString);
    window.settle();
    assertThat(window.session.history().game()).isEqualTo(Game.from(board));
  }

  @Test
  void whatCannotBeReadOrWrittenIsExplainedAndTheGameKept() throws IOException {
    window.play("f5");
    Path empty = Files.createFile(folder.resolve("empty.txt"));

    assertRefused(() -> gameFiles.paste(() -> "f5f5"), "occupied");
    assertRefused(() -> gameFiles.paste(() -> ""), "holds no game");

    assertRefused(() -> gameFiles.open(folder.resolve("absent")), "no such file");
    assertRefused(() -> gameFiles.open(empty), "holds no game");
    assertRefused(() -> gameFiles.save(empty.resolve("below")), "Cannot save");
    assertRefused(() -> gameFiles.recordIn(folder.resolve("x.obf")), "Cannot record");
  }

  @Test
  void newGameOvertakesASlowPaste() {
    gameFiles.paste(() -> "f5d6");
    WindowFixture.drain(window.background);
    gameFiles.newGame();
    window.settle();

    assertThat(window.moves()).isEmpty();
  }

  @Test
  void replacedGameCanBeHadBack() {
    window.play("f5d6");
    gameFiles.newGame();
    gameFiles.newGame();
    gameFiles.back();

    assertThat(window.moves()).isEqualTo("f5d6");
  }

  @Test
  void onlyGamesFinishedHereAreRecordedAndEachOnce() {
    Path log = folder.resolve("played.txt");
    gameFiles.recordIn(log);
    gameFiles.paste(() -> Games.DRAW);
    window.settle();
    gameFiles.newGame();
    window.play(Games.WIPE_OUT);
    window.session.undo();
    window.session.redo();
    window.session.undo();
    window.play("g2");
    gameFiles.newGame();
    window.play(Games.FIVE_PASSES);

    assertThat(log).hasContent(Games.WIPE_OUT + "\n" + Games.FIVE_PASSES);
  }

  @Test
  void gameThatTheOpponentEndsIsRecordedWithNames() throws IOException {
    WindowFixture game = new WindowFixture(Games.following(Games.DRAW));
    game.gameFiles.recordIn(folder.resolve("played.ggf"));
    game.settle();
    Game draw = Game.parse(Games.DRAW);
    while (game.session.isHumansTurn()) {
      game.play(draw.moves().get(game.session.history().ply()).toString());
    }

    assertThat(GameReader.readAll(folder.resolve("played.ggf")))
        .containsExactly(GameRecord.of(draw).withPlayers("Human", "script"));
  }

  private void assertRefused(Runnable attempt, String cause) {
    attempt.run();
    window.settle();

    assertThat(window.notice()).startsWith("Cannot").contains(cause);
    assertThat(window.moves()).isEqualTo("f5");
  }
}
