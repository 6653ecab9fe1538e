package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.SearchSession;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SessionTest {
  private static final Executor NEW_THREAD = task -> new Thread(task).start();

  @Test
  void aGameTakesFewerNodesThanFreshSearches() {
    Engine engine = Engine.create();
    Limits limits = Limits.depth(9);
    long kept = 0;
    long fresh = 0;
    try (SearchSession session = engine.newSession()) {
      Position position = Known.MIDGAME;
      for (int move = 0; move < 8; move++) {
        SearchResult result = session.search(position, limits);
        kept += result.nodes();
        fresh += engine.search(position, limits).nodes();
        position = Known.after(position, result.line().subList(0, 2));
      }
    }

    assertThat(kept).isLessThan(fresh * 9 / 10);
  }

  @Test
  void aFullWidthSearchTakesNothingFromASolvesPrunedOnes() {
    Engine engine = Engine.builder().selective(false).build();
    Position position =
        Position.parse("-O-------OOXX----OOOOOO-OOOXXO--OXXXOOX-O-XOXOOX--XXOOOO-OXOOO-- X");
    try (SearchSession session = engine.newSession()) {
      var unused = session.search(position, Limits.nodes(400_000).withSolveFrom(30));

      assertThat(session.search(position, Limits.depth(8)).score())
          .isEqualTo(engine.search(position, Limits.depth(8)).score());
    }
  }

  /** Moves, undos and jumps, with stopped and shallow searches between the solves. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void exactScoresEqualFreshOnesInAnyOrder(int seed) {
    Random random = new Random(seed);
    Engine engine = Engine.builder().memoryMegabytes(1).threads(1 + seed % 2).build();
    List<Position> game = Known.randomGame(seed);
    try (SearchSession session = engine.newSession()) {
      for (int step = 0; step < 25; step++) {
        Position position = game.get(game.size() - 1 - random.nextInt(15));
        List<Move> moves = position.legalMoves();
        Position aside = position.play(moves.get(random.nextInt(moves.size())));
        position = random.nextBoolean() || aside.isOver() ? position : aside;
        Limits limits =
            switch (random.nextInt(3)) {
              case 0 -> Limits.depth(3);
              case 1 -> Limits.nodes(1 + random.nextInt(20_000));
              default -> Limits.none();
            };

        SearchResult result = session.search(position, limits);

        assertThat(result.score().isExact() || !limits.equals(Limits.none())).isTrue();
        if (result.score().isExact()) {
          assertThat(engine.analyze(position, Limits.none()).moves())
              .anyMatch(m -> m.move().equals(result.bestMove()) && m.score().equals(result.score()))
              .allMatch(m -> m.score().compareTo(result.score()) <= 0);
        }
      }
    }
  }

  @Test
  void monteCarloTreeSearchGoesOnFromTheSubtree() {
    Limits limits = Limits.nodes(2000);
    try (SearchSession session = Known.engine(Algorithm.mcts()).newSession()) {
      SearchResult first = session.search(Known.MIDGAME, limits);
      long kept = first.visits().get(first.bestMove());
      Position next = Known.MIDGAME.play(first.bestMove());

      SearchResult second = session.search(next, limits);

      assertThat(second.visits().keySet()).containsExactlyElementsOf(next.legalMoves());
      // The visit that made the node a leaf went to no child.
      assertThat(visits(second)).isEqualTo(kept - 1 + 2000);
      assertThat(Known.after(next, second.line()).emptyCount()).isLessThan(next.emptyCount() - 2);
      assertThat(visits(session.search(Known.MIDGAME, limits))).as("after an undo").isEqualTo(2000);
    }
  }

  private static long visits(SearchResult result) {
    return result.visits().values().stream().mapToLong(Long::longValue).sum();
  }

  @Test
  void theSameDiscsOnAnotherBoardAreAnotherPosition() {
    Position small = Position.initial(BoardShape.of(4, 4));
    Position wide =
        Position.of(small.mover(), small.opponent(), small.sideToMove(), BoardShape.of(5, 4));
    try (SearchSession session = Known.engine().newSession()) {
      for (Position position : List.of(wide, small, wide)) {
        assertThat(session.search(position, Limits.none()).score())
            .isEqualTo(Known.engine().solve(position).score());
      }
    }
  }

  @Test
  void aProofIsCarriedToTheEndAtAnyDepth() {
    Position position = Known.FIVE_PASSES.positions().get(44);
    try (SearchSession session = Engine.create().newSession()) {
      SearchResult proof = session.search(position, Limits.none());
      for (int ply = 0; ply < proof.line().size(); ply += 2) {
        Position later = Known.after(position, proof.line().subList(0, ply));

        assertThat(session.search(later, Limits.depth(1)).score()).isEqualTo(proof.score());
      }
    }
  }

  @Test
  void ponderingSavesTheNextSearchMostOfItsWork() {
    Engine engine = Engine.create();
    Position next = Known.MIDGAME.play(engine.search(Known.MIDGAME, Limits.depth(11)).bestMove());
    try (SearchSession session = engine.newSession()) {
      session.ponder(Known.MIDGAME, Limits.depth(11), Runnable::run);

      assertThat(session.search(next, Limits.depth(10)).nodes())
          .isLessThan(engine.search(next, Limits.depth(10)).nodes() * 2 / 3);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void endlessPonderingStopsForASearchOrForClosing(boolean closing) throws InterruptedException {
    CountDownLatch begun = new CountDownLatch(1);
    CountDownLatch ended = new CountDownLatch(1);
    Evaluator evaluator =
        position -> {
          begun.countDown();
          return position.moverCount();
        };
    try (SearchSession session = Engine.builder().evaluator(evaluator).build().newSession()) {
      session.ponder(
          Position.initial(),
          Limits.none(),
          task ->
              NEW_THREAD.execute(
                  () -> {
                    task.run();
                    ended.countDown();
                  }));
      begun.await();
      if (!closing) {
        assertThat(session.search(Known.MIDGAME, Limits.depth(2)).depth()).isEqualTo(2);
        ended.await();
      }
    }

    ended.await();
  }

  @Test
  void ponderingGivesWayToASearchThatWaits() throws InterruptedException {
    AtomicInteger calls = new AtomicInteger();
    Evaluator counting = position -> calls.incrementAndGet() % 2;
    try (SearchSession session = Engine.builder().evaluator(counting).build().newSession()) {
      Thread waiter = new Thread(() -> session.search(Known.MIDGAME, Limits.depth(1)));
      // The listener runs under the session's lock, so the waiter stays behind it.
      session.analyze(
          Known.MIDGAME,
          Limits.depth(1),
          soFar -> {
            waiter.start();
            while (waiter.getState() != Thread.State.BLOCKED) {
              Thread.onSpinWait();
            }
            calls.set(0);
            session.ponder(Position.initial(), Limits.depth(3), Runnable::run);

            assertThat(calls).hasValue(0);
          });
      waiter.join();
    }
  }

  @Test
  void ponderingThatBeginsTooLateDoesNothing() {
    List<Runnable> queue = new ArrayList<>();
    SearchSession session = Engine.builder().evaluator(p -> Double.NaN).build().newSession();
    session.ponder(Known.MIDGAME, Limits.none().withAtLeastOnePly(), queue::add);
    session.close();

    queue.get(0).run();

    assertThatThrownBy(() -> session.search(Known.MIDGAME, Limits.depth(1)))
        .isInstanceOf(IllegalStateException.class);
  }

  /** Searches that all hold their tables at once. */
  static final class Crowd {
    private Crowd() {}

    public static void main(String[] args) throws InterruptedException {
      int count = Integer.parseInt(args[0]);
      CountDownLatch allSearching = new CountDownLatch(count);
      Engine engine = Engine.create();
      for (int i = 0; i < count; i++) {
        Position position = i % 2 == 0 ? Known.MIDGAME : Known.FFO_40;
        NEW_THREAD.execute(
            () -> {
              Cancellation stop = new Cancellation();
              Limits limits = Limits.time(Duration.ofMinutes(1)).withSolveFrom(20);
              SearchResult result =
                  engine.analyze(
                      position, limits.withCancellation(stop), soFar -> meet(allSearching, stop));
              System.out.println("move " + result.bestMove());
            });
      }
    }

    private static void meet(CountDownLatch allSearching, Cancellation stop) {
      allSearching.countDown();
      try {
        var unused = allSearching.await(20, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
      stop.cancel();
    }
  }

  /** Sessions that all stay open after a search. */
  static final class IdleSessions {
    private IdleSessions() {}

    public static void main(String[] args) {
      Engine engine = Engine.create();
      List<SearchSession> open = new ArrayList<>();
      while (open.size() < 100) {
        SearchSession session = engine.newSession();
        session.search(Known.MIDGAME, Limits.depth(6));
        open.add(session);
      }
      System.out.println("open " + open.size());
    }
  }

  @Test
  void idleSessionsHoldNoMoreThanTheirShare() throws Exception {
    assertThat(FreshJvm.run(IdleSessions.class, "-Xmx42m")).contains("open 100");
  }

  @ParameterizedTest
  @CsvSource({"1, 32", "100, 128"})
  void timedSearchesTakeSmallerTablesRatherThanRunOutOfMemory(int count, int megabytes)
      throws Exception {
    assertThat(FreshJvm.run(Crowd.class, "-Xmx" + megabytes + "m", "" + count))
        .filteredOn(line -> line.startsWith("move "))
        .hasSize(count);
  }
}
