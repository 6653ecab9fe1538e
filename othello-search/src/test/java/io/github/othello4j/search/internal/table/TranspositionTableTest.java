package io.github.othello4j.search.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
  private static TranspositionTable smallest() {
    return new TranspositionTable(TranspositionTable.size(0, 1 << 20), () -> false);
  }

  @Test
  void boundsOfEqualDraftCombineAndLesserOnesAreIgnored() {
    try (TranspositionTable table = smallest()) {
      TableAccessor view = new TableAccessor(table);
      view.store(1, 2, EntryKind.ENDGAME, 5, 3, 4, 7, 19);
      view.store(1, 2, EntryKind.ENDGAME, 5, 10, 11, 9, 20);
      view.store(1, 2, EntryKind.ENDGAME, 4, 0, 1, -8, 21);

      assertThat(view.find(1, 2, EntryKind.MIDGAME_BLACK)).isFalse();
      assertThat(view.find(1, 2, EntryKind.ENDGAME)).isTrue();
      assertThat(new int[] {view.found.lower, view.found.upper, view.found.square})
          .containsExactly(7, 9, 19);
    }
  }

  @Test
  void aNewTableInTheSameMemoryIsEmpty() {
    try (TranspositionTable table = smallest()) {
      new TableAccessor(table).store(1, 2, EntryKind.ENDGAME, 5, 3, 4, 7, 19);
    }
    try (TranspositionTable table = smallest()) {
      assertThat(new TableAccessor(table).find(1, 2, EntryKind.ENDGAME)).isFalse();
    }
  }

  @Test
  void entriesOfAnEarlierSearchGiveWayWhateverTheirDraft() {
    try (TranspositionTable table = smallest()) {
      TableAccessor view = new TableAccessor(table);
      for (int key = 0; key < 2000; key++) {
        view.store(key, ~key, EntryKind.ENDGAME, 50, 0, 1, 7, 19);
      }
      table.age();
      for (int key = 5000; key < 7000; key++) {
        view.store(key, ~key, EntryKind.ENDGAME, 1, 0, 1, 7, 19);
      }

      assertThat(IntStream.range(0, 2000))
          .noneMatch(key -> view.find(key, ~key, EntryKind.ENDGAME));
    }
  }

  @Test
  void racingWritersNeverProduceAMixedEntry() throws InterruptedException {
    LongAdder hits = new LongAdder();
    LongAdder mixed = new LongAdder();
    try (TranspositionTable table = smallest()) {
      Runnable race =
          () -> {
            TableAccessor view = new TableAccessor(table);
            Random random = new Random();
            for (int i = 0; i < 300_000; i++) {
              int key = random.nextInt(400);
              int draft = random.nextInt(60);
              view.store(key, ~key, EntryKind.ENDGAME, draft, -1, 0, 100 * key + draft, draft);
              key = random.nextInt(400);
              if (view.find(key, ~key, EntryKind.ENDGAME)) {
                hits.increment();
                mixed.add(view.found.lower == 100 * key + view.found.draft ? 0 : 1);
              }
            }
          };
      var threads = IntStream.range(0, 8).mapToObj(i -> new Thread(race)).toList();
      threads.forEach(Thread::start);
      for (Thread thread : threads) {
        thread.join();
      }
    }

    assertThat(hits.sum()).isGreaterThan(100_000);
    assertThat(mixed.sum()).isZero();
  }
}
