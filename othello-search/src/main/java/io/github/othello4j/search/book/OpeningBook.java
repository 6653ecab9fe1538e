package io.github.othello4j.search.book;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.internal.AtomicFiles;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.eval.internal.io.FileContainer;
import io.github.othello4j.search.internal.WeightedChoice;
import io.github.othello4j.search.internal.book.BookEntry;
import io.github.othello4j.search.internal.book.BookFile;
import io.github.othello4j.search.internal.book.BookKey;
import io.github.othello4j.search.internal.book.BookScores;
import io.github.othello4j.search.internal.book.BookTable;
import io.github.othello4j.search.internal.book.EdaxBook;
import io.github.othello4j.search.internal.book.Edge;
import io.github.othello4j.search.internal.book.GameCounter;
import io.github.othello4j.search.internal.book.Negamax;
import io.github.othello4j.search.internal.book.OpeningNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Known positions of one board and goal, with scores for their moves, counts of games, or both.
 * Immutable and thread-safe.
 *
 * <pre>{@code
 * Optional<Move> known = OpeningBook.bundled().chooseVaried(position, 2.5, seed);
 * Move move = known.orElseGet(() -> engine.search(position, limits).bestMove());
 * }</pre>
 *
 * <p>A position is found by whatever moves it was reached, in any rotation or reflection, and with
 * the colours swapped. A book knows no position of another board or goal. Two books are equal if
 * they give the same answers.
 */
public final class OpeningBook {
  /** Absolute, because a shrinker may move this class to another package. */
  private static final String RESOURCE = "/io/github/othello4j/search/book/bundled.book";

  private static final OpeningBook EMPTY = new OpeningBook(BookTable.EMPTY);
  private static final Comparator<Edge> BEST_FIRST =
      Comparator.comparingInt((Edge edge) -> -edge.score())
          .thenComparingLong(edge -> -edge.tally().games());

  private static @Nullable OpeningBook bundled;

  final BookTable table;

  OpeningBook(BookTable table) {
    this.table = table;
  }

  /** {@return the book without positions} */
  public static OpeningBook empty() {
    return EMPTY;
  }

  /**
   * {@return the ordinary game's book in the jar, which is loaded at the first call and then
   * shared}
   *
   * @throws UncheckedIOException if the jar's copy is missing or damaged
   */
  public static synchronized OpeningBook bundled() {
    if (bundled == null) {
      try (InputStream in = OpeningBook.class.getResourceAsStream(RESOURCE)) {
        if (in == null) {
          throw new IOException(
              Platform.isTeaVm()
                  ? "TeaVM has not embedded bundled.book: fetch it, and use OpeningBook.load"
                  : "the resource bundled.book is missing from the jar");
        }
        bundled = new OpeningBook(BookFile.read(in, "the resource bundled.book"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return bundled;
  }

  /**
   * {@return the book in a file}
   *
   * @param file one that {@link #save} wrote, an Edax {@code .dat} or an Egaroucid {@code .egbk3};
   *     its content tells which
   * @throws IOException if it cannot be read, is no book or is damaged
   */
  public static OpeningBook load(Path file) throws IOException {
    try (InputStream in = FileContainer.bytesOf(file, BookFile.DESCRIPTION)) {
      return new OpeningBook(BookFile.read(in, file.toString()));
    }
  }

  /**
   * {@return the book in a stream, in any format that {@link #load(Path)} reads}
   *
   * @param in read to its end, and left open
   * @throws IOException if it cannot be read, is no book or is damaged
   */
  public static OpeningBook load(InputStream in) throws IOException {
    return new OpeningBook(BookFile.read(in, FileContainer.STREAM));
  }

  /**
   * {@return a book that counts how often each move was played, and with what results} It has no
   * scores, so it {@linkplain #choose chooses} as the players did.
   *
   * @param games on one board, from any start; they are gone through once
   * @param moves how many of each game's first moves to count, 1 to 60
   * @param leastGames a position that fewer games had is left out
   * @throws IllegalArgumentException if a number is out of range, or the games are on several
   *     boards
   */
  public static OpeningBook ofGames(Iterable<GameRecord> games, int moves, int leastGames) {
    Checks.inRange("the number of moves", moves, 1, 60);
    Checks.atLeastOne("the least number of games", leastGames);
    return new OpeningBook(GameCounter.count(games, moves, leastGames));
  }

  /**
   * {@return the name of the opening that ends in a position, such as {@code Tiger}} The names are
   * those of Robert Gatliff's list, and depend on no book.
   *
   * @param position any
   */
  public static Optional<String> openingName(Position position) {
    return OpeningNames.of(BookKey.of(position));
  }

  /**
   * {@return the name of the last position in a game that has one}
   *
   * @param game any
   */
  public static Optional<String> openingName(Game game) {
    Optional<String> last = Optional.empty();
    for (Position position : game.positions()) {
      Optional<String> name = openingName(position);
      last = name.isPresent() ? name : last;
    }
    return last;
  }

  /** {@return the board and the goal of its positions} */
  public BoardShape shape() {
    return table.board();
  }

  /** {@return the number of positions, counting symmetric ones once} */
  public int size() {
    return table.size();
  }

  /** {@return how many of the positions have a score} */
  public int scoredSize() {
    return table.scoredCount();
  }

  /**
   * {@return the final margin in discs that the side to move can expect, if the book has it}
   *
   * @param position any
   */
  public OptionalDouble score(Position position) {
    BookEntry entry = entry(position);
    return entry == null ? OptionalDouble.empty() : BookScores.toDiscs(entry.score());
  }

  /**
   * {@return the moves that the book knows, the best first and then the most played} They are
   * usually only some of the legal ones, and none outside the book. The list is unmodifiable.
   *
   * @param position any
   */
  public List<BookMove> moves(Position position) {
    BookEntry entry = entry(position);
    if (entry == null) {
      return List.of();
    }
    return bestFirst(entry).stream()
        .map(edge -> new BookMove(BookKey.decode(edge.move(), position), edge, entry.depth()))
        .collect(Backports.toList());
  }

  /**
   * {@return a move to play, or nothing if the book knows none within the allowed loss} It is drawn
   * from the moves that lose at most the allowed loss, a smaller loss being likelier. Where the
   * position or its moves have no score, each is as likely as it was in the book's games. The same
   * position and seed give the same move.
   *
   * @param position any
   * @param allowedLoss in discs, against the position's score; 0 allows only the best moves
   * @param seed draw one for each game
   * @throws IllegalArgumentException if the loss is negative or NaN
   */
  public Optional<Move> choose(Position position, double allowedLoss, long seed) {
    Checks.notNegative("the allowed loss", allowedLoss);
    BookEntry entry = entry(position);
    if (entry == null) {
      return Optional.empty();
    }
    return BookChoice.draw(
            entry, bestFirst(entry), allowedLoss, WeightedChoice.random(seed, position))
        .map(edge -> BookKey.decode(edge.move(), position));
  }

  /**
   * {@return a move as {@link #choose} gives it, with a loss only in a game's first ten moves} That
   * varies the openings at little cost in strength. A later release may tune the number.
   *
   * @param position any
   * @param allowedLoss in discs; 2.5 gives wide variety from the bundled book
   * @param seed draw one for each game
   * @throws IllegalArgumentException if the loss is negative or NaN
   */
  public Optional<Move> chooseVaried(Position position, double allowedLoss, long seed) {
    Checks.notNegative("the allowed loss", allowedLoss);
    return choose(position, WeightedChoice.isVaried(position) ? allowedLoss : 0, seed);
  }

  /**
   * {@return how many of a game's first moves are book moves} That is the index in {@link
   * Game#moves()} of the move that left the book, or the number of moves if none did.
   *
   * @param game any
   */
  public int movesInBook(Game game) {
    List<Position> positions = game.positions();
    int count = 0;
    for (Move played : game.moves()) {
      if (moves(positions.get(count)).stream().noneMatch(known -> known.move().equals(played))) {
        break;
      }
      count++;
    }
    return count;
  }

  /**
   * {@return a book with the positions of two} Their games are added. Where both have scores for a
   * position, those of the deeper search count, and at equal depth this book's. Scores are then
   * backed up by negamax.
   *
   * @param other the second book
   * @throws IllegalArgumentException if the two have positions of different boards
   */
  public OpeningBook merge(OpeningBook other) {
    return new OpeningBook(Negamax.merge(table, other.table));
  }

  /**
   * {@return whether this book scores every position that another does, from a search at least as
   * deep} It can then take the other's place with no searched work lost.
   *
   * @param other such as the book in a file that is about to be replaced
   */
  public boolean hasScoresOf(OpeningBook other) {
    return table.hasScoresOf(other.table);
  }

  /**
   * Writes this book. A reader or a crash sees all of the old file or all of the new.
   *
   * @param file to create or replace
   * @throws IOException if it cannot be written
   */
  public void save(Path file) throws IOException {
    AtomicFiles.write(file, this::save);
  }

  /**
   * Writes this book to a stream.
   *
   * @param out left open
   * @throws IOException if it cannot be written
   */
  public void save(OutputStream out) throws IOException {
    BookFile.write(table, out);
  }

  /**
   * Writes this book in Edax's format, as safely as {@link #save(Path)}. That format holds scores
   * in whole discs, no games, and for each position only the best of the moves that leave the book.
   * Where this book has no such move, a short search supplies it. All positions get the commonest
   * depth.
   *
   * @param file to create or replace
   * @throws IOException if it cannot be written
   * @throws IllegalStateException if this book is not for the ordinary game on 8×8
   */
  public void exportEdax(Path file) throws IOException {
    if (!shape().equals(BoardShape.STANDARD)) {
      throw new IllegalStateException(
          "Edax's format holds only the ordinary game on 8x8, and this book is for " + shape());
    }
    AtomicFiles.write(file, out -> EdaxBook.write(table, out));
  }

  private @Nullable BookEntry entry(Position position) {
    return table.get(BookKey.of(position));
  }

  private List<Edge> bestFirst(BookEntry entry) {
    List<Edge> moves = table.moves(entry);
    moves.sort(BEST_FIRST);
    return moves;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof OpeningBook that && table.answersAs(that.table));
  }

  @Override
  public int hashCode() {
    return size();
  }

  /** {@return the size, for people; the form may change} */
  @Override
  public String toString() {
    return "a book of " + size() + (size() == 1 ? " position" : " positions");
  }
}
