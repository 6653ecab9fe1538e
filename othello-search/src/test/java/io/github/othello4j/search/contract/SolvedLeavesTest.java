package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SolvedLeavesTest {
  private static final Limits AMPLE = Limits.nodes(10_000_000);

  private final Engine engine = Engine.create();

  @Test
  void theLastEstimateBeforeAProofIsUsuallyTheExactMargin() {
    long right =
        endgames(13).stream()
            .filter(position -> lastEstimate(position).discs() == exact(position))
            .count();

    assertThat(right).isGreaterThan(30);
  }

  @Test
  void aDepthShortOfTheEndStillAsksTheEvaluator() {
    long right =
        endgames(9).stream()
            .filter(at -> engine.search(at, AMPLE.withDepth(4)).score().discs() == exact(at))
            .count();

    assertThat(right).isLessThan(10);
  }

  private static List<Position> endgames(int empties) {
    return IntStream.range(0, 40)
        .mapToObj(seed -> Known.randomGame(seed).stream())
        .flatMap(game -> game.filter(at -> at.emptyCount() == empties && !at.mustPass()))
        .toList();
  }

  private Score lastEstimate(Position position) {
    List<SearchResult> steps = new ArrayList<>();
    var unused = engine.analyze(position, AMPLE, steps::add);
    return steps.get(steps.size() - 2).score();
  }

  private double exact(Position position) {
    return engine.solve(position).score().discs();
  }
}
