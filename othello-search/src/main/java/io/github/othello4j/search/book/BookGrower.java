package io.github.othello4j.search.book;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.internal.book.BookKey;
import io.github.othello4j.search.internal.book.Growth;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Grows an opening book by drop-out expansion: it extends the best lines deeply, and worse ones
 * less the more they lose. Immutable.
 *
 * <pre>{@code
 * OpeningBook book = BookGrower.builder().depth(12).threads(4).build().grow(OpeningBook.empty(), 5000);
 * }</pre>
 *
 * <p>The same settings give the same book on any number of threads, and however often the growth is
 * stopped and resumed, provided that the engine itself has one thread.
 */
public final class BookGrower {
  private final Engine engine;
  private final int depth;
  private final double lossWeight;
  private final @Nullable Position root;
  private final int threads;

  private BookGrower(Builder builder) {
    this.engine = builder.engine == null ? Engine.create() : builder.engine;
    this.depth = builder.depth;
    this.lossWeight = builder.lossWeight;
    this.root = builder.root;
    this.threads = builder.threads;
  }

  /** {@return a builder with every default} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * {@return a larger book} Growth goes in rounds of about twice the square root of the size, and
   * the last is completed. It ends early if every line has reached the end of the game.
   *
   * @param book where to begin: the empty one, or any other
   * @param positions the least {@link OpeningBook#scoredSize()} to reach
   * @throws InterruptedException if this thread is interrupted
   * @throws IllegalArgumentException if the engine's scores are too large to be discs, or the book
   *     has positions of another board than the root's
   */
  public OpeningBook grow(OpeningBook book, int positions) throws InterruptedException {
    return grow(book, positions, soFar -> {});
  }

  /**
   * {@return a larger book, after reporting it as it grows}
   *
   * @param book where to begin: the empty one, or any other
   * @param positions the least {@link OpeningBook#scoredSize()} to reach
   * @param listener called on this thread after each round, with a book to save and resume from
   * @throws InterruptedException if this thread is interrupted
   * @throws IllegalArgumentException if the engine's scores are too large to be discs, or the book
   *     has positions of another board than the root's
   */
  public OpeningBook grow(OpeningBook book, int positions, Consumer<OpeningBook> listener)
      throws InterruptedException {
    Checks.atLeastOne("the number of positions", positions);
    BookKey start = BookKey.of(root == null ? Position.initial(book.shape()) : root);
    Growth growth = new Growth(book.table, start, engine, depth, lossWeight, threads);
    OpeningBook grown = book;
    while (grown.scoredSize() < positions && growth.runRound()) {
      grown = new OpeningBook(growth.table());
      listener.accept(grown);
    }
    return grown;
  }

  /** Collects the settings of growth. Not thread-safe. */
  public static final class Builder {
    private @Nullable Engine engine;
    private int depth = 14;
    private double lossWeight = 2;
    private @Nullable Position root;
    private int threads = 1;

    private Builder() {}

    /**
     * Sets what searches. Its scores must be in discs.
     *
     * @param engine by default {@link Engine#create()}
     * @return this builder
     */
    public Builder engine(Engine engine) {
      this.engine = Objects.requireNonNull(engine, "engine");
      return this;
    }

    /**
     * Sets how deeply a new position is searched for its best move. The alternatives are ranked two
     * plies less deeply, and each gets the full depth when it becomes a position of its own.
     *
     * @param plies 1 to 60; by default 14
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder depth(int plies) {
      this.depth = Checks.inRange("the depth", plies, 1, 60);
      return this;
    }

    /**
     * Sets how narrow the book is. A line is shorter by this many moves for each disc that the
     * opponent loses in it, and by twice as many for each that the book's owner loses.
     *
     * @param movesPerDisc 0 to 60, by default 2; with 0, all lines grow to the same length
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder lossWeight(double movesPerDisc) {
      if (!(movesPerDisc >= 0 && movesPerDisc <= 60)) {
        throw new IllegalArgumentException("the loss weight must be 0 to 60, not " + movesPerDisc);
      }
      this.lossWeight = movesPerDisc;
      return this;
    }

    /**
     * Sets the position whose lines grow.
     *
     * @param root on any board; by default the usual start on the book's board
     * @return this builder
     */
    public Builder from(Position root) {
      this.root = Objects.requireNonNull(root, "root");
      return this;
    }

    /**
     * Sets how many positions are searched at once.
     *
     * @param threads 1, the default, to 256; the caller's is one of them
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder threads(int threads) {
      this.threads = Checks.threads(threads);
      return this;
    }

    /** {@return a grower with these settings} The builder can be changed and used again. */
    public BookGrower build() {
      return new BookGrower(this);
    }
  }
}
