package io.github.othello4j.search.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
  private static TranspositionTable smallest() {
    return new TranspositionTable(0, 1 << 20, () -> false);
  }

  @Test
  void boundsOfEqualQualityCombineAndLesserOnesAreIgnored() {
    try (TranspositionTable table = smallest()) {
      TableView view = new TableView(table);
      view.store(1, 2, 0, 5, 3, 4, 7, 19);
      view.store(1, 2, 0, 5, 10, 11, 9, 20);
      view.store(1, 2, 0, 4, 0, 1, -8, 21);

      assertThat(view.find(1, 2, 1)).isFalse();
      assertThat(view.find(1, 2, 0)).isTrue();
      assertThat(new int[] {view.found.lower, view.found.upper, view.found.square})
          .containsExactly(7, 9, 19);
    }
  }

  @Test
  void aNewLoanOfTheSameMemoryIsEmpty() {
    try (TranspositionTable table = smallest()) {
      new TableView(table).store(1, 2, 0, 5, 3, 4, 7, 19);
    }
    try (TranspositionTable table = smallest()) {
      assertThat(new TableView(table).find(1, 2, 0)).isFalse();
    }
  }

  @Test
  void racingWritersNeverProduceAMixedEntry() throws InterruptedException {
    LongAdder hits = new LongAdder();
    LongAdder mixed = new LongAdder();
    try (TranspositionTable table = smallest()) {
      Runnable race =
          () -> {
            TableView view = new TableView(table);
            Random random = new Random();
            for (int i = 0; i < 300_000; i++) {
              int key = random.nextInt(400);
              int quality = random.nextInt(60);
              view.store(key, ~key, 0, quality, -1, 0, 100 * key + quality, quality);
              key = random.nextInt(400);
              if (view.find(key, ~key, 0)) {
                hits.increment();
                mixed.add(view.found.lower == 100 * key + view.found.quality ? 0 : 1);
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
