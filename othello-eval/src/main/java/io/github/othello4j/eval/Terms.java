package io.github.othello4j.eval;

import io.github.othello4j.core.BoardShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Builds an evaluator that is a weighted sum of named terms, in discs. It allocates nothing in a
 * search, {@linkplain Evaluator#explain explains} its values, and has its weights as {@linkplain
 * Evaluator#parameters() parameters}. Immutable.
 *
 * <pre>{@code
 * Evaluator mine =
 *     Terms.named("mine")
 *         .lead("mobility", Features::mobility, 1, 2)
 *         .term("parity", Features::parity, 1)
 *         .build();
 * }</pre>
 *
 * <p>A term with one weight has one parameter, of its own name. A term with two is tapered, from
 * {@code NAME.early} on an empty board to {@code NAME.late} on a full one. A weight may be up to
 * ±100, or ten times the one given here if that is more.
 */
public final class Terms {
  private static final double RANGE = 100;

  /** A function of the board, such as those of {@link io.github.othello4j.core.Features}. */
  @FunctionalInterface
  public interface Term {
    /**
     * {@return a finite number} Several threads may call this at once.
     *
     * @param own one player's discs
     * @param other the other player's
     * @param shape the board
     */
    double of(long own, long other, BoardShape shape);
  }

  /** A term and the names of its weights, which are the same unless it is tapered. */
  record Entry(String name, Term term, String early, String late) {}

  final String name;
  final List<Entry> entries;
  final Predicate<BoardShape> boards;
  final boolean fast;
  private final Parameters weights;

  private Terms(
      String name,
      List<Entry> entries,
      Parameters weights,
      Predicate<BoardShape> boards,
      boolean fast) {
    this.name = name;
    this.entries = entries;
    this.weights = weights;
    this.boards = boards;
    this.fast = fast;
  }

  /**
   * {@return no terms yet}
   *
   * @param name the evaluator's
   */
  public static Terms named(String name) {
    Objects.requireNonNull(name, "name");
    return new Terms(name, List.of(), Parameters.none(), shape -> !shape.isAnti(), false);
  }

  /**
   * {@return these terms and one more, which is given the discs of the side to move first}
   *
   * @param name a new one, as for {@link Parameters#declare}
   * @param term the function
   * @param weights one for the whole game, or an early and a late one
   * @throws IllegalArgumentException if the name is malformed or taken, or there are not one or two
   *     finite weights
   */
  public Terms term(String name, Term term, double... weights) {
    Objects.requireNonNull(term, "term");
    if (weights.length < 1 || weights.length > 2) {
      throw new IllegalArgumentException(
          name + " needs one weight, or an early and a late one, not " + weights.length);
    }
    for (Entry entry : entries) {
      if (entry.name().equalsIgnoreCase(name)) {
        throw new IllegalArgumentException("two terms are named " + name);
      }
    }
    String[] names =
        weights.length == 1 ? new String[] {name} : new String[] {name + ".early", name + ".late"};
    Parameters declared = this.weights;
    for (int i = 0; i < names.length; i++) {
      double range = Math.max(RANGE, 10 * Math.abs(weights[i]));
      declared = declared.declare(names[i], weights[i], -range, range);
    }
    List<Entry> more = new ArrayList<>(entries);
    more.add(new Entry(name, term, names[0], names[names.length - 1]));
    return new Terms(this.name, more, declared, boards, fast);
  }

  /**
   * {@return these terms and one more: a function of the side to move, less that of its opponent}
   *
   * @param name as for {@link #term}
   * @param term the function of one player
   * @param weights as for {@link #term}
   */
  public Terms lead(String name, Term term, double... weights) {
    Objects.requireNonNull(term, "term");
    return term(
        name,
        (own, other, shape) -> term.of(own, other, shape) - term.of(other, own, shape),
        weights);
  }

  /**
   * {@return these terms for other boards, such as {@code BoardShape::isAnti}}
   *
   * @param boards what {@link Evaluator#supports} answers; by default, every board on which more
   *     discs win
   */
  public Terms supporting(Predicate<BoardShape> boards) {
    return new Terms(name, entries, weights, Objects.requireNonNull(boards, "boards"), fast);
  }

  /** {@return these terms, declared to be {@linkplain Evaluator#isFast() fast} together} */
  public Terms fast() {
    return new Terms(name, entries, weights, boards, true);
  }

  /** {@return the evaluator} */
  public Evaluator build() {
    return new TermEvaluator(this, weights);
  }
}
