package io.github.othello4j.search.book;

import static io.github.othello4j.search.book.Books.after;
import static io.github.othello4j.search.book.Books.moves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.match.Turn;
import io.github.othello4j.search.play.Level;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OpeningBookTest {
  private static final OpeningBook BOOK =
      Books.scored(20, " 0 f5:0 none:-127", "f5 0 d6:0 f6:-1 f4:-6", "f5d6 0 c3:0", "f5f6 1 e6:1");

  private static Map<String, Long> choices(OpeningBook book, String after, double loss) {
    return LongStream.range(0, 2000)
        .mapToObj(seed -> book.choose(after(after), loss, seed).orElseThrow().toString())
        .collect(Collectors.groupingBy(move -> move, Collectors.counting()));
  }

  @ParameterizedTest
  @EnumSource(Symmetry.class)
  void everyImageOfAPositionHasTheImagesOfItsMoves(Symmetry symmetry) {
    Position image = after("f5").transform(symmetry);

    assertThat(BOOK.moves(image))
        .extracting(known -> symmetry.inverse().apply(known.move(), image.shape()).toString())
        .containsExactly("d6", "f6", "f4");
    assertThat(BOOK.score(after("f5f6").transform(symmetry))).hasValue(1);
  }

  @Test
  void movesThatAreMirrorImagesShareAScore() {
    assertThat(moves(Books.scored(1, " 2 f5:2"), ""))
        .isEqualTo("[d3 +2.00, c4 +2.00, f5 +2.00, e6 +2.00]");
  }

  @Test
  void otherPositionsAndBoardsAreOutside() {
    Position start = Position.initial();
    Position small = Position.of(start.mover(), start.opponent(), Side.BLACK, BoardShape.of(6, 6));

    for (Position outside : List.of(after("f5f4"), small)) {
      assertThat(BOOK.moves(outside)).isEmpty();
      assertThat(BOOK.score(outside)).isEmpty();
      assertThat(BOOK.choose(outside, 64, 1)).isEmpty();
    }
  }

  @Test
  void aChoiceStaysWithinItsLossAndPrefersLess() {
    Map<String, Long> withinOne = choices(BOOK, "f5", 1);

    assertThat(choices(BOOK, "f5", 0)).containsOnlyKeys("d6");
    assertThat(withinOne).containsOnlyKeys("d6", "f6").isEqualTo(choices(BOOK, "f5", 1));
    assertThat(withinOne.get("d6")).isGreaterThan(4 * withinOne.get("f6"));
    assertThatIllegalArgumentException().isThrownBy(() -> BOOK.choose(after(""), Double.NaN, 1));
  }

  @Test
  void onlyTheFirstTenMovesAreVaried() {
    String nine = "f5d6c3d3c4f4c5b3c2";
    OpeningBook book = Books.scored(1, nine + " 0 e6:-1", nine + "e6 0 c6:-1");

    assertThat(book.chooseVaried(after(nine), 1, 7)).isPresent();
    assertThat(book.chooseVaried(after(nine + "e6"), 1, 7)).isEmpty();
    assertThat(book.choose(after(nine + "e6"), 1, 7)).isPresent();
  }

  @Test
  void nothingIsChosenWhenOnlyAPoorMoveIsKnown() {
    OpeningBook book = Books.scored(1, "f5 0 f4:-6");

    assertThat(book.choose(after("f5"), 5, 1)).isEmpty();
    assertThat(book.choose(after("f5"), 6, 1)).hasValue(Move.parse("f4"));
  }

  @Test
  void aMoveIsNotChosenJustBecauseItTransposesIntoTheBook() {
    OpeningBook book = Books.ofGames("f5d6").merge(Books.scored(1, "f5f4 6 e3:6"));

    assertThat(moves(book, "f5")).isEqualTo("[f4 -6.00, d6 (1 game)]");
    assertThat(choices(book, "f5", 0)).containsOnlyKeys("d6");
  }

  @Test
  void openingsAreNamedByPosition() {
    assertThat(OpeningBook.openingName(after("f5d6c3d3c4"))).hasValue("Tiger");
    assertThat(OpeningBook.openingName(after("f5d6c4d3c3"))).hasValue("Tiger");
    assertThat(OpeningBook.openingName(after("d3c3"))).hasValue("Diagonal Opening");
    assertThat(OpeningBook.openingName(after("f5d6c3"))).isEmpty();
    assertThat(OpeningBook.openingName(Game.parse("f5d6c3d3c4f4"))).hasValue("Tiger");
  }

  @ParameterizedTest
  @CsvSource({"f5, 1", "f5d6c3d3, 3", "f5d6c4, 2", "d3c3c4e3, 3"})
  void aGameLeavesTheBookAtItsFirstUnknownMove(String game, int moves) {
    assertThat(BOOK.movesInBook(Game.parse(game))).isEqualTo(moves);
  }

  @Test
  void levelsAndPlayersUseItWhileTheyCan() {
    OpeningBook line = Books.ofGames("f5f6e6f4g7");
    Engine engine = Engine.create();
    Position last = after("f5f6e6f4");
    Player player = Players.withBook((position, random) -> Move.parse("a1"), line, 0);

    assertThat(Level.of(20).withBook(line).choose(engine, last, 1)).hasToString("g7");
    assertThat(Level.of(20).withBook(line).choose(engine, after("f5d6"), 1))
        .isEqualTo(Level.of(20).choose(engine, after("f5d6"), 1));
    assertThat(player.choose(last, new Random(1))).hasToString("g7");
    assertThat(player.choose(Turn.of(Game.parse("f5d6"), new Random(1)))).hasToString("a1");
  }

  @Test
  void gamesAreCountedForTheMoverUnderSymmetry() {
    List<GameRecord> games =
        List.of(
            GameRecord.parse("f5d6c3").withMargin(Side.BLACK, 10),
            GameRecord.parse("d3c5").withWinner(Side.BLACK),
            GameRecord.parse("f5d6c4").withMargin(Side.WHITE, 2),
            GameRecord.parse("e6f4").withMargin(Side.WHITE, 0),
            GameRecord.parse("f5d6"),
            GameRecord.parse("f5f6e6"));
    OpeningBook book = OpeningBook.ofGames(games, 3, 2);

    assertThat(book.moves(after("f5")))
        .extracting(m -> List.of(m.games(), m.wins(), m.draws(), m.losses()).toString())
        .containsExactly("[5, 1, 1, 2]", "[1, 0, 0, 0]");
    assertThat(moves(book, "f5d6")).contains("c3 (1 game)", "c4 (1 game)");
    assertThat(moves(book, "f5f6")).as("one game had it").isEqualTo("[]");
    assertThat(moves(OpeningBook.ofGames(games, 2, 1), "f5d6")).as("too late").isEqualTo("[]");
    assertThat(choices(book, "f5", 0).get("f6")).isCloseTo(2000L / 6, within(60L));
  }

  @Test
  void mirrorImagesAreTogetherAsLikelyAsTheirGames() {
    // Along the diagonal, c3 is its own mirror image, and c5 that of e3.
    String board = "-------- -------- -------- ---OO--- ---OX--- -------- -------- -------- X;";
    OpeningBook book = Books.ofGames(board + "c3", board + "e3");

    assertThat(choices(book, board, 0))
        .containsOnlyKeys("c3", "e3", "c5")
        .hasEntrySatisfying("c3", count -> assertThat(count).isCloseTo(1000L, within(100L)));
  }

  @Test
  void mergingPrefersDeeperScoresAddsGamesAndBacksUp() {
    OpeningBook shallow = Books.scored(4, "f5 9 f4:9", "f5d6c3 -3 d3:-3");
    OpeningBook games = Books.ofGames("f5d6", "f5f4");

    OpeningBook merged = shallow.merge(games).merge(BOOK).merge(games);

    assertThat(moves(merged, "f5")).isEqualTo("[f6 -1.00, d6 -3.00 (2 games), f4 -6.00 (2 games)]");
    assertThat(merged.score(after(""))).hasValue(1);
    assertThat(merged.size()).isEqualTo(5);
    assertThat(BOOK.merge(BOOK)).isEqualTo(BOOK).isNotEqualTo(BOOK.merge(games));
  }

  @Test
  void theBundledBookIsLargeSmallAndVaried() throws IOException {
    OpeningBook book = OpeningBook.bundled();
    Set<Position> reached = new HashSet<>();
    for (int seed = 0; seed < 100; seed++) {
      Optional<Position> position = Optional.of(Position.initial());
      for (int move = 0; move < 10 && position.isPresent(); move++) {
        position = book.chooseVaried(position.get(), 2.5, seed).map(position.get()::play);
      }
      position.ifPresent(reached::add);
    }

    assertThat(book.scoredSize()).isGreaterThanOrEqualTo(20_000);
    assertThat(Books.bytes(book)).hasSizeLessThan(500_000);
    assertThat(reached).hasSizeGreaterThanOrEqualTo(50);
  }
}
