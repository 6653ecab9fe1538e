package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.play.GameFiles;
import io.github.othello4j.cli.play.Games;
import io.github.othello4j.cli.play.Rival;
import io.github.othello4j.core.BoardShape;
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

class DocumentsTest {
  private final Rig rig = new Rig(null);
  private final Documents documents = rig.documents;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"game.ggf", "game.txt", "game"})
  void savedLineOpensAgainWithItsPassAndWhatWasUndone(String name) {
    rig.play(Games.BLACK_STUCK);
    Game line = rig.session.timeline().line();
    rig.session.undo();
    documents.save(folder.resolve(name));
    documents.newGame();
    documents.open(folder.resolve(name));
    rig.settle();

    assertThat(rig.session.timeline().game()).isEqualTo(line);
  }

  @Test
  void savingAnUnchangedGameKeepsItsPlayers() throws IOException {
    GameRecord record = GameRecord.of(Game.parse("f5d6")).withPlayers("first", "second");
    documents.paste(() -> GameFormat.GGF.format(record));
    rig.settle();
    documents.save(folder.resolve("copy.ggf"));
    rig.settle();

    assertThat(GameReader.readAll(folder.resolve("copy.ggf"))).containsExactly(record);
  }

  @Test
  void anOpenedGameSeatsYouAndYourOpponentAsItWasSaved() throws IOException {
    Rig game = new Rig(Players.random());
    Path file = folder.resolve("white.ggf");
    GameFiles.save(file, GameRecord.of(Game.parse("f5")).withPlayers("Level 2", "Human"));

    game.documents.open(file);
    game.settle();

    assertThat(game.moves()).isEqualTo("f5");
    assertThat(game.session.seats().name(Side.BLACK)).isEqualTo("Level 2");
    assertThat(game.notice()).isEqualTo("Opened white.ggf");
  }

  @Test
  void goingBackBringsBackThatGamesOpponent() throws IOException {
    Rig people = new Rig(null);
    people.play("f5d6c3");
    Path file = folder.resolve("black.ggf");
    GameFiles.save(file, GameRecord.of(Game.parse("f5d6")).withPlayers("Human", "Level 2"));
    people.documents.open(file);
    people.settle();

    people.documents.back();
    people.settle();
    assertThat(people.moves()).isEqualTo("f5d6c3");
    assertThat(people.rivals.chosen()).isEqualTo(new Rival.Person());
    assertThat(people.rivals.level()).isEqualTo(Level.of(8));

    people.documents.back();
    people.settle();
    assertThat(people.session.seats().name(Side.WHITE)).isEqualTo("Level 2");
  }

  @Test
  void inAnotherPersonsGameYouAreToMoveUntilYouGoBack() {
    Rig game = new Rig(Players.random());
    game.play("f5");
    String own = game.moves();

    game.documents.paste(() -> "d3");
    game.settle();
    assertThat(game.moves()).isEqualTo("d3");

    game.documents.back();
    game.settle();
    assertThat(game.moves()).isEqualTo(own);
  }

  @Test
  void pastesMovesOrABoard() {
    documents.paste(() -> "1. F5 D6\n");
    rig.settle();
    assertThat(rig.moves()).isEqualTo("f5d6");

    Position board = Game.parse("d3").position();
    documents.paste(board::toString);
    rig.settle();
    assertThat(rig.session.timeline().game()).isEqualTo(Game.from(board));
  }

  @Test
  void whatCannotBeReadOrWrittenIsExplainedAndTheGameKept() throws IOException {
    rig.play("f5");
    Path empty = Files.createFile(folder.resolve("empty.txt"));

    assertRefused(() -> documents.paste(() -> "f5f5"), "occupied");
    assertRefused(() -> documents.paste(() -> ""), "holds no game");
    assertRefused(() -> documents.paste(Position.initial(BoardShape.of(6, 6))::toString), "6x6");
    assertRefused(() -> documents.open(folder.resolve("absent")), "no such file");
    assertRefused(() -> documents.open(empty), "holds no game");
    assertRefused(() -> documents.save(empty.resolve("below")), "Cannot save");
    assertRefused(() -> documents.recordIn(folder.resolve("x.obf")), "Cannot record");
  }

  @Test
  void newGameOvertakesASlowPaste() {
    documents.paste(() -> "f5d6");
    Rig.drain(rig.background);
    documents.newGame();
    rig.settle();

    assertThat(rig.moves()).isEmpty();
  }

  @Test
  void replacedGameCanBeHadBack() {
    rig.play("f5d6");
    documents.newGame();
    documents.newGame();
    documents.back();

    assertThat(rig.moves()).isEqualTo("f5d6");
  }

  @Test
  void onlyGamesFinishedHereAreRecordedAndEachOnce() {
    Path log = folder.resolve("played.txt");
    documents.recordIn(log);
    documents.paste(() -> Games.DRAW);
    rig.settle();
    documents.newGame();
    rig.play(Games.WIPE_OUT);
    rig.session.undo();
    rig.session.redo();
    rig.session.undo();
    rig.play("g2");
    documents.newGame();
    rig.play(Games.FIVE_PASSES);

    assertThat(log).hasContent(Games.WIPE_OUT + "\n" + Games.FIVE_PASSES);
  }

  @Test
  void gameThatTheOpponentEndsIsRecordedWithNames() throws IOException {
    Rig game = new Rig(Games.following(Games.DRAW));
    game.documents.recordIn(folder.resolve("played.ggf"));
    game.settle();
    Game draw = Game.parse(Games.DRAW);
    while (game.session.isHumansTurn()) {
      game.play(draw.moves().get(game.session.timeline().place()).toString());
    }

    assertThat(GameReader.readAll(folder.resolve("played.ggf")))
        .containsExactly(GameRecord.of(draw).withPlayers("Human", "script"));
  }

  private void assertRefused(Runnable attempt, String cause) {
    attempt.run();
    rig.settle();

    assertThat(rig.notice()).startsWith("Cannot").contains(cause);
    assertThat(rig.moves()).isEqualTo("f5");
  }
}
