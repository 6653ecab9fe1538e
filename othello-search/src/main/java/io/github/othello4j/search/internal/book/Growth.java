package io.github.othello4j.search.internal.book;

import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Grows a book in rounds. What a round does depends on the book alone, and not on the threads or on
 * earlier rounds, so growth that is stopped and resumed ends with the same book.
 */
public final class Growth {
  static final String NAME = "book growth";

  private final BookSearch search;
  private final BookKey root;
  private final double lossWeight;
  private final int threads;

  private BookTable table;

  public Growth(
      BookTable start, BookKey root, Engine engine, int depth, double lossWeight, int threads) {
    this.table = Negamax.backUp(start.on(root.board()));
    this.root = root;
    this.search = new BookSearch(engine, depth);
    this.lossWeight = lossWeight;
    this.threads = threads;
  }

  public BookTable table() {
    return table;
  }

  /** Returns false if every line from the root has reached the end of the game. */
  public boolean runRound() throws InterruptedException {
    // Small rounds follow the scores closely; large ones keep threads busy and share the backing
    // up.
    int count = (int) (2 * Math.sqrt(table.scoredCount())) + 1;
    List<BookKey> frontier = DropOut.frontier(table, root, lossWeight, count);
    List<BookKey> missing = new ArrayList<>(frontier);
    missing.removeIf(table::isScored);
    Set<BookKey> leafless = new HashSet<>(frontier);
    leafless.removeIf(key -> !table.isScored(key));

    BookTable.Builder larger = table.map(entry -> entry);
    inParallel(missing, search::newEntry).forEach(larger::add);
    table = Negamax.backUp(renewLeaves(larger.build(), leafless));
    return !frontier.isEmpty();
  }

  /** Finds a leaf for the positions that had none, and for those whose leaf has become a link. */
  private BookTable renewLeaves(BookTable larger, Set<BookKey> leafless)
      throws InterruptedException {
    List<BookEntry> due = new ArrayList<>();
    larger.forEach(
        entry -> {
          if (leafless.contains(entry.key())
              || entry.edges().stream()
                  .filter(Edge::isScored)
                  .anyMatch(leaf -> larger.isScored(entry.key().child(leaf.move())))) {
            due.add(entry);
          }
        });
    Map<BookKey, BookEntry> renewed = new HashMap<>();
    inParallel(due, (entry, stop) -> search.withNextLeaf(entry, larger, stop))
        .forEach(entry -> renewed.put(entry.key(), entry));
    return larger.map(entry -> renewed.getOrDefault(entry.key(), entry)).build();
  }

  private <T> List<BookEntry> inParallel(List<T> inputs, Job<T> job) throws InterruptedException {
    BookEntry[] results = new BookEntry[inputs.size()];
    ParallelJobs.run(
        NAME, threads, results.length, (i, stop) -> results[i] = job.run(inputs.get(i), stop));
    return Arrays.asList(results);
  }

  private interface Job<T> {
    BookEntry run(T input, Cancellation stop) throws InterruptedException;
  }
}
