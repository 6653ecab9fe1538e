package io.github.othello4j.search.internal.midgame;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.ordering.HistoryTable;
import io.github.othello4j.search.internal.table.PositionCache;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeafSearchTest {
  private static final Position START = Position.initial();

  private final List<Position> asked = new ArrayList<>();

  @Test
  void aValueIsAskedForOnce() {
    try (PositionCache cache = new PositionCache(1 << 12)) {
      LeafSearch leaves = leaves(cache);

      assertThat(List.of(value(leaves, Side.WHITE), value(leaves, Side.WHITE))).containsOnly(-325);
      assertThat(asked).hasSize(1);
    }
  }

  @Test
  void theSameDiscsWithTheColoursSwappedHaveTheirOwnValue() {
    try (PositionCache cache = new PositionCache(1 << 12)) {
      LeafSearch leaves = leaves(cache);

      assertThat(List.of(value(leaves, Side.WHITE), value(leaves, Side.BLACK)))
          .containsExactly(-325, 100);
    }
  }

  private static int value(LeafSearch leaves, Side side) {
    return leaves.staticValue(START.mover(), START.opponent(), side);
  }

  private LeafSearch leaves(PositionCache cache) {
    Evaluator byColour =
        position -> {
          asked.add(position);
          return position.sideToMove() == Side.BLACK ? 1 : -3.25;
        };
    SearchControl control = SearchControl.unstoppable();
    EngineSettings settings = EngineSettings.fullWidth(byColour, null);
    SearchRequest request =
        new SearchRequest(START, SearchRequest.Goal.BEST_MOVE, 1, settings, control, soFar -> {});
    return new LeafSearch(
        request, new NodeCounter(control), new HistoryTable(START.shape()), cache);
  }
}
