package io.github.othello4j.search.internal.endgame;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.SearchRequest.Goal;
import io.github.othello4j.search.internal.endgame.shallow.FastestFirstSearch;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The solver's root. MTD(f) finds each margin by null windows, from the last pass's as a guess. */
final class MtdfRootSearch {
  private record Candidate(Move move, Position next, int margin) {}

  private final Position root;
  private final Goal goal;
  private final DeepEndgameSearch search;

  /** Best first. Unless all moves are wanted, the margins after the first are upper bounds. */
  private final List<Candidate> candidates = new ArrayList<>();

  MtdfRootSearch(SearchRequest request, DeepEndgameSearch search, SearchOutcome estimate) {
    this.root = request.position();
    this.goal = request.goal();
    this.search = search;
    for (PvLine line : estimate.lines()) {
      double discs = Math.max(-64, Math.min(64, ValueScale.toDiscs(line.value())));
      Position next = root.play(line.first());
      if (goal == Goal.ALL_MOVES || !mirrorsAnEarlier(next)) {
        candidates.add(new Candidate(line.first(), next, 2 * (int) Math.round(discs / 2)));
      }
    }
  }

  private boolean mirrorsAnEarlier(Position next) {
    // Only near the start is a position likely to be symmetric.
    if (root.emptyCount() <= FastestFirstSearch.MOST_EMPTIES) {
      return false;
    }
    for (Symmetry symmetry : root.shape().symmetries()) {
      Position image = next.transform(symmetry);
      for (Candidate earlier : candidates) {
        if (earlier.next().equals(image)) {
          return true;
        }
      }
    }
    return false;
  }

  SearchOutcome search(Selectivity selectivity) {
    // No margin lies beyond the board's squares, so a bound there is exact and ends the search.
    int ceiling = goal == Goal.OUTCOME ? 1 : Long.bitCount(root.shape().squares());
    int floor = -ceiling;
    for (int i = 0; i < candidates.size() && floor < ceiling; i++) {
      Candidate candidate = candidates.get(i);
      int guess = i == 0 || goal == Goal.ALL_MOVES ? candidate.margin() : floor;
      int margin = margin(candidate.next(), guess, floor, ceiling, selectivity);
      candidates.remove(i);
      boolean leads = i > 0 && margin > candidates.get(0).margin();
      candidates.add(leads ? 0 : i, new Candidate(candidate.move(), candidate.next(), margin));
      floor = goal == Goal.ALL_MOVES ? floor : Math.max(floor, margin);
    }
    if (goal == Goal.ALL_MOVES) {
      candidates.sort(Comparator.comparingInt(Candidate::margin).reversed());
    }
    if (selectivity == Selectivity.EXACT && goal != Goal.OUTCOME) {
      search.storeSolved(root, candidates.get(0).move(), candidates.get(0).margin());
    }
    List<PvLine> lines = new ArrayList<>();
    for (Candidate candidate : goal == Goal.ALL_MOVES ? candidates : candidates.subList(0, 1)) {
      lines.add(line(candidate, selectivity));
    }
    return new SearchOutcome(
        lines, root.emptyCount(), selectivity == Selectivity.EXACT, selectivity.percent, Map.of());
  }

  /**
   * MTD(f): the margin of the move that leads to a position; only a bound at or beyond floor or
   * ceiling.
   */
  private int margin(Position next, int guess, int floor, int ceiling, Selectivity selectivity) {
    int lower = floor;
    int upper = ceiling;
    int margin = guess;
    while (lower < upper) {
      int alpha = Math.max(lower, Math.min(margin, upper) - 1);
      margin = -search.scout(next.mover(), next.opponent(), next.sideToMove(), ~alpha, selectivity);
      if (margin > alpha) {
        lower = margin;
      } else {
        upper = margin;
      }
    }
    return margin;
  }

  private PvLine line(Candidate candidate, Selectivity selectivity) {
    int margin = candidate.margin();

    if (selectivity != Selectivity.EXACT) {
      List<Move> play = PvExtractor.tableMoves(candidate.next(), search);
      return new PvLine(play, -margin * ValueScale.DISC, false).after(candidate.move());
    }
    if (goal == Goal.OUTCOME && margin != 0) {
      return new PvLine(List.of(candidate.move()), ValueScale.ofMargin(margin), false);
    }
    List<Move> play = PvExtractor.from(candidate.next(), -margin, search);
    return new PvLine(play, ValueScale.ofMargin(-margin), true).after(candidate.move());
  }
}
