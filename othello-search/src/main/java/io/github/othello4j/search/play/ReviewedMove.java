package io.github.othello4j.search.play;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import java.util.Objects;
import java.util.OptionalInt;

/** One move of a {@link Review}, beside the best. Scores are those of its player. Immutable. */
public final class ReviewedMove {
  private final Position position;
  private final ScoredMove played;
  private final ScoredMove best;
  private final boolean exact;
  private final int depth;
  private final OptionalInt confidence;

  private ReviewedMove(SearchResult search, ScoredMove played, boolean isBest) {
    this.position = search.position();
    this.played = played;
    this.best = isBest ? played : search.moves().get(0);
    this.exact = search.score().isExact() && played.score().isExact();
    this.depth = search.depth();
    this.confidence = search.confidence();
  }

  /** From a search that scored the played move. */
  static ReviewedMove among(SearchResult search, Move move) {
    ScoredMove played =
        search.moves().stream().filter(m -> m.move().equals(move)).findFirst().get();
    return new ReviewedMove(search, played, played.score().equals(search.score()));
  }

  /** From solves of the positions before and after the played move. */
  static ReviewedMove answered(SearchResult before, Move move, SearchResult after) {
    ScoredMove played = after.moves().get(0).precededBy(move);
    return new ReviewedMove(before, played, played.score().discs() >= before.score().discs());
  }

  /** {@return the position before the move} */
  public Position position() {
    return position;
  }

  /** {@return who moved} */
  public Side side() {
    return position.sideToMove();
  }

  /** {@return the move of the game, with its score and the best play after it} */
  public ScoredMove played() {
    return played;
  }

  /** {@return the best move, with its score and line} In a tie it is the one that was played. */
  public ScoredMove best() {
    return best;
  }

  /**
   * {@return how many discs worse the played move scores than the best; never negative} It is
   * approximate unless {@link #isExact()}. A proven loss always costs something against an
   * estimate, however low that is.
   */
  public double loss() {
    return Losses.of(played, best);
  }

  /** {@return how many discs ahead the search looked; after a solve, the empty squares} */
  public int depth() {
    return depth;
  }

  /**
   * {@return the {@linkplain SearchResult#confidence() confidence} of the search for the best move}
   */
  public OptionalInt confidence() {
    return confidence;
  }

  /** {@return whether both scores, and so the loss, are those of perfect play} */
  public boolean isExact() {
    return exact;
  }

  /**
   * {@return whether the move is proven to turn a win into a draw or a loss, or a draw into a loss}
   * It is false unless {@link #isExact()}.
   */
  public boolean changesOutcome() {
    return exact && Math.signum(played.score().discs()) < Math.signum(best.score().discs());
  }

  /**
   * {@return the margin in discs that a side can expect after the played move, as for a graph}
   *
   * @param side either side
   */
  public double discsFor(Side side) {
    return Objects.requireNonNull(side, "side") == side()
        ? played.score().discs()
        : 0 - played.score().discs();
  }

  /** {@return the played and the best move, for people; the form may change} */
  @Override
  public String toString() {
    return played + " (best " + best + ")";
  }
}
