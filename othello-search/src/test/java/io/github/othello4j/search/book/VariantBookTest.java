package io.github.othello4j.search.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantBookTest {
  private static final BoardShape SMALL_ANTI = BoardShape.of(4, 4).withAnti(true);
  private static final Position ANTI = Position.initial(BoardShape.STANDARD.withAnti(true));

  private static BookGrower.Builder grower() {
    return BookGrower.builder()
        .engine(Engine.builder().evaluator(Evaluators.load("heuristic")).build())
        .depth(12);
  }

  private static OpeningBook grown(BoardShape board) throws InterruptedException {
    return grower().from(Position.initial(board)).build().grow(OpeningBook.empty(), 10);
  }

  private static OpeningBook ofGames(Game... games) {
    return OpeningBook.ofGames(List.of(games).stream().map(GameRecord::of).toList(), 10, 1);
  }

  private static byte[] bytes(OpeningBook book) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    book.save(file);
    return file.toByteArray();
  }

  @Test
  void aGrownBookHasTheKnownResultOfItsGoalAndKeepsItInItsFile() throws Exception {
    OpeningBook book = OpeningBook.load(new ByteArrayInputStream(bytes(grown(SMALL_ANTI))));

    assertThat(book.shape()).isEqualTo(SMALL_ANTI);
    assertThat(book.score(Position.initial(SMALL_ANTI))).hasValue(4);
    assertThat(book.score(Position.initial(SMALL_ANTI.withAnti(false)))).isEmpty();
    assertThat(grower().build().grow(book, 30).shape()).isEqualTo(SMALL_ANTI);
  }

  @Test
  void theOrdinaryGameIsWrittenInTheVersionThatEarlierReleasesRead() throws IOException {
    assertThat(bytes(ofGames(Game.parse("f5")))[8]).isEqualTo((byte) 1);
    assertThat(bytes(ofGames(Game.parse(ANTI + ";f5")))[8]).isEqualTo((byte) 2);
  }

  @Test
  void aPositionIsFoundInEverySymmetryOfItsBoard() {
    BoardShape board = BoardShape.of(BoardShape.of(6, 6).squares() & ~1L);
    Game game = Game.parse(Position.initial(board) + ";c2b2");
    OpeningBook book = ofGames(game);

    assertThat(board.symmetries()).hasSize(2);
    for (Symmetry symmetry : board.symmetries()) {
      assertThat(book.choose(game.undo().position().transform(symmetry), 0, 1))
          .hasValue(symmetry.apply(game.moves().get(1), board));
    }
  }

  @Test
  void theBundledBookAndTheNamesKnowNothingOfAnti() {
    assertThat(OpeningBook.bundled().moves(ANTI)).isEmpty();
    assertThat(OpeningBook.openingName(Game.parse(ANTI + ";f5d6"))).isEmpty();
  }

  @Test
  void boardsAreNeverMixed() throws InterruptedException {
    OpeningBook book = grown(SMALL_ANTI);

    assertThat(OpeningBook.empty().merge(book).merge(OpeningBook.empty())).isEqualTo(book);
    assertThatThrownBy(() -> book.merge(OpeningBook.bundled()))
        .hasMessage("the book is for 8x8, not 4x4 anti");
    assertThatThrownBy(() -> grower().from(ANTI).build().grow(book, 30))
        .hasMessage("the book is for 4x4 anti, not 8x8 anti");
    assertThatThrownBy(() -> ofGames(Game.parse("f5"), Game.parse(ANTI + ";f5")))
        .hasMessageEndingWith("on 8x8 and on 8x8 anti");
  }

  @Test
  void edaxsFormatRefusesAVariant(@TempDir Path folder) {
    OpeningBook book = ofGames(Game.parse(ANTI + ";f5"));

    assertThatThrownBy(() -> book.exportEdax(folder.resolve("book.dat")))
        .hasMessageEndingWith("this book is for 8x8 anti");
    assertThat(folder).isEmptyDirectory();
  }
}
