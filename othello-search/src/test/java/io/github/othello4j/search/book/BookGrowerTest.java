package io.github.othello4j.search.book;

import static io.github.othello4j.search.book.Books.after;
import static io.github.othello4j.search.book.Books.moves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class BookGrowerTest {
  private static final Engine ENGINE =
      Engine.builder().evaluator(Evaluators.load("heuristic")).build();

  private static BookGrower.Builder grower() {
    return BookGrower.builder().engine(ENGINE).depth(3);
  }

  /** Checks the lines from a position, and returns the length of the longest. */
  private static int checkLines(OpeningBook book, Position position) {
    List<BookMove> moves = book.moves(position);
    assertThat(moves.get(0).score()).isEqualTo(book.score(position));
    List<Position> children = moves.stream().map(known -> position.play(known.move())).toList();
    assertThat(
            children.size() == position.legalMoves().size()
                || children.stream().anyMatch(child -> book.score(child).isEmpty()))
        .as("a leaf in %s", position)
        .isTrue();
    return children.stream()
        .filter(child -> book.score(child).isPresent())
        .mapToInt(child -> 1 + checkLines(book, child))
        .max()
        .orElse(0);
  }

  @Test
  void aHeavierLossGivesLongerLines() throws InterruptedException {
    OpeningBook wide = grower().lossWeight(0).build().grow(OpeningBook.empty(), 100);
    OpeningBook narrow = grower().lossWeight(8).build().grow(OpeningBook.empty(), 100);

    assertThat(narrow.size()).isBetween(100, 121);
    assertThat(checkLines(narrow, after("f5"))).isGreaterThan(checkLines(wide, after("f5")) + 3);
  }

  @Test
  void anInterruptedGrowthResumesToTheSameBytesOnAnyThreads() throws Exception {
    List<OpeningBook> rounds = new ArrayList<>();
    Consumer<OpeningBook> interrupting =
        book -> {
          rounds.add(book);
          if (book.size() > 70) {
            Thread.currentThread().interrupt();
          }
        };
    assertThatThrownBy(() -> grower().build().grow(OpeningBook.empty(), 200, interrupting))
        .isInstanceOf(InterruptedException.class);
    OpeningBook saved = Books.load(Books.bytes(rounds.get(rounds.size() - 1)));

    assertThat(Books.bytes(grower().threads(3).build().grow(saved, 200)))
        .isEqualTo(Books.bytes(grower().build().grow(OpeningBook.empty(), 200)));
  }

  @Test
  void grownToTheEndItAgreesWithTheSolver() throws InterruptedException {
    Position ending =
        Position.parse("OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXOXXOOOOOOXXXXXOOO X");

    OpeningBook book = grower().depth(1).from(ending).build().grow(OpeningBook.empty(), 100_000);

    List<ScoredMove> solved = ENGINE.analyze(ending, Limits.none().withSolveFrom(10)).moves();
    assertThat(book.moves(ending))
        .extracting(known -> known.move() + " " + known.score().orElseThrow())
        .hasSameElementsAs(solved.stream().map(m -> m.move() + " " + m.score().discs()).toList());
  }

  @Test
  void aBookWithGamesOrWithoutLeavesIsGrownToo() throws Exception {
    OpeningBook bare = Books.load(Books.egaroucid(" 0 none:-126", "f5 0 none:-126"));

    OpeningBook book = grower().build().grow(bare.merge(Books.ofGames("f5d6c3")), 40);

    assertThat(checkLines(book, after("f5"))).isPositive();
    assertThat(book.moves(after("f5")))
        .filteredOn(known -> known.games() == 1)
        .extracting(known -> known.move().toString())
        .containsExactly("d6");
  }

  @Test
  void scoresThatAreNotDiscsAreRefused() {
    Engine unscaled = Engine.builder().evaluator(position -> 1000).build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> grower().engine(unscaled).build().grow(OpeningBook.empty(), 5))
        .withMessageContaining("calibrate");
  }
}
