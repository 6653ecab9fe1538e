package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.BoardShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A book's entries in the order of their adding, and a hash index of them with linear probing.
 * Immutable and thread-safe.
 */
public final class BookTable {
  public static final BookTable EMPTY = new Builder(BoardShape.STANDARD).build();

  private static final int FREE = -1;

  private final EntryPages pages;

  /** The address of the entry in each slot. A third are free, which costs 6 bytes a position. */
  private final int[] slots;

  private int size;
  private int scoredCount;

  private BookTable(EntryPages pages) {
    this.pages = pages;
    this.slots = new int[pages.count() + pages.count() / 2 + 1];
    Arrays.fill(slots, FREE);
    List<BookKey> passes = new ArrayList<>();
    pages.forEach(
        (address, entry) -> {
          index(address, entry);
          if (entry.key().mustPass()) {
            passes.add(entry.key());
          }
        });
    passes.forEach(this::scoreAcrossPass);
  }

  /**
   * A position that must pass has minus the score of the one after the pass, whatever its record
   * says. Egaroucid gives it the same sign when it writes Edax's format.
   */
  private void scoreAcrossPass(BookKey key) {
    int slot = slotOf(key);
    BookEntry entry = pages.entryAt(slots[slot]);
    int score = BookScores.negate(score(key.child(BookKey.PASS)));
    if (entry.isScored() && score != BookScores.NONE && score != entry.score()) {
      slots[slot] = pages.append(new BookEntry(key, score, entry.depth(), entry.edges()));
    }
  }

  /** A second entry for a position leaves both in the pages, and the slot holds their merger. */
  private void index(int address, BookEntry entry) {
    int slot = slotOf(entry.key());
    BookEntry earlier = entryIn(slot);
    slots[slot] = earlier == null ? address : pages.append(earlier.merge(entry));
    size += earlier == null ? 1 : 0;
    scoredCount += entry.isScored() && (earlier == null || !earlier.isScored()) ? 1 : 0;
  }

  public BoardShape board() {
    return pages.board;
  }

  /**
   * This table, if it is for a board. An empty one is for any.
   *
   * @throws IllegalArgumentException if it has positions of another
   */
  BookTable on(BoardShape wanted) {
    if (size > 0 && !board().equals(wanted)) {
      throw new IllegalArgumentException("the book is for " + board() + ", not " + wanted);
    }
    return size > 0 ? this : new Builder(wanted).build();
  }

  public int size() {
    return size;
  }

  public int scoredCount() {
    return scoredCount;
  }

  public @Nullable BookEntry get(BookKey key) {
    return entryIn(slotOf(key));
  }

  /** {@link BookScores#NONE} if the position is absent or has no score. */
  int score(BookKey key) {
    BookEntry entry = get(key);
    return entry == null ? BookScores.NONE : entry.score();
  }

  boolean isScored(BookKey key) {
    return score(key) != BookScores.NONE;
  }

  /**
   * The legal moves that have a score or games, in ascending order. A link has minus its child's
   * score, and moves with the same child share what is stored for any of them.
   */
  public List<Edge> moves(BookEntry entry) {
    List<BookKey> stored = new ArrayList<>();
    entry.edges().forEach(edge -> stored.add(entry.key().child(edge.move())));
    List<Edge> moves = new ArrayList<>();
    for (int move : entry.key().legalMoves()) {
      BookKey child = entry.key().child(move);
      Edge edge = Edge.scored(move, BookScores.negate(score(child)));
      for (int i = 0; i < stored.size(); i++) {
        edge = stored.get(i).equals(child) ? edge.merge(entry.edges().get(i)) : edge;
      }
      if (!edge.isEmpty()) {
        moves.add(edge);
      }
    }
    return moves;
  }

  <E extends Exception> void forEach(Visitor<E> visitor) throws E {
    boolean allCurrent = size == pages.count();
    pages.<E>forEach(
        (address, entry) -> {
          if (allCurrent || slots[slotOf(entry.key())] == address) {
            visitor.visit(entry);
          }
        });
  }

  /** A builder that holds this table's entries, each changed by a function. */
  Builder map(UnaryOperator<BookEntry> change) {
    Builder builder = new Builder(board());
    forEach(entry -> builder.add(change.apply(entry)));
    return builder;
  }

  /** Whether both tables give the same answers, however they store them. */
  public boolean answersAs(BookTable other) {
    for (int slot = 0; size == other.size && slot < slots.length; slot++) {
      BookEntry mine = entryIn(slot);
      if (mine != null && !resolved(mine).equals(other.resolved(mine.key()))) {
        return false;
      }
    }
    return size == other.size;
  }

  /** Whether each position that another table scores has a score here, of at least its depth. */
  public boolean hasScoresOf(BookTable other) {
    for (int slot = 0; slot < other.slots.length; slot++) {
      BookEntry theirs = other.entryIn(slot);
      if (theirs != null && theirs.isScored()) {
        BookEntry mine = get(theirs.key());
        if (mine == null || !mine.isScored() || mine.depth() < theirs.depth()) {
          return false;
        }
      }
    }
    return true;
  }

  private @Nullable BookEntry resolved(BookKey key) {
    BookEntry entry = get(key);
    return entry == null ? null : resolved(entry);
  }

  private BookEntry resolved(BookEntry entry) {
    return new BookEntry(entry.key(), entry.score(), entry.depth(), moves(entry));
  }

  /** For arrays that are indexed by {@link #slotOf}. */
  int slotCount() {
    return slots.length;
  }

  /** The slot that holds a key, or else a free one. */
  int slotOf(BookKey key) {
    int slot = (int) (((key.hashCode() & 0xffffffffL) * slots.length) >>> 32);
    while (slots[slot] != FREE && !pages.keyAt(slots[slot]).equals(key)) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }

  @Nullable BookEntry entryIn(int slot) {
    return slots[slot] == FREE ? null : pages.entryAt(slots[slot]);
  }

  interface Visitor<E extends Exception> {
    void visit(BookEntry entry) throws E;
  }

  /** Collects the entries of one table. Those for the same position are merged. */
  static final class Builder {
    private final EntryPages pages;

    Builder(BoardShape board) {
      this.pages = new EntryPages(board);
    }

    void add(BookEntry entry) {
      pages.append(entry);
    }

    BookTable build() {
      return new BookTable(pages);
    }
  }
}
