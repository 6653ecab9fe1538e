package game;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.play.Level;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;

/** Loads books, asks them and plays from them. */
final class Books {
  /** A file of three positions, with scores and games. */
  private static final String FILE =
      "TzRKLUJPT0sBAAAABAAAAAMAAABMxJd5TzRKLUJPT0sBAAAAKgAAAAAAABg4AAAAARkAFQKrAICsApYB"
          + "CosBLWr/AAAIGBwAAAAH5/8VAS3n/xohYndPNEotQk9PSwEAAAAVAAAAoGCgPhgIAADSPwCAAAHAAIAB"
          + "AAAAbaTFag==";

  private Books() {}

  static void use(Engine engine, Game game) throws IOException {
    OpeningBook book = OpeningBook.load(new ByteArrayInputStream(Base64.getDecoder().decode(FILE)));
    Position position = Game.parse("d3").position();
    System.out.println("book: " + book.moves(position));
    Level level = Level.of(12).withBook(book);
    for (int seed = 0; seed < 8; seed++) {
      System.out.println("from the book: " + level.choose(engine, position, seed));
    }
    OpeningBook played = OpeningBook.ofGames(List.of(GameRecord.of(game)), 10, 1);
    System.out.println("as played: " + played.choose(Position.initial(), 0, 1).orElseThrow());
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    book.merge(played).save(saved);
    OpeningBook both = OpeningBook.load(new ByteArrayInputStream(saved.toByteArray()));
    System.out.println("in the book: " + both.movesInBook(game));
    System.out.println("opening: " + OpeningBook.openingName(game).orElseThrow());
  }
}
