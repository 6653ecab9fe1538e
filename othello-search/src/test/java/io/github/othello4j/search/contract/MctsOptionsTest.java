package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.SearchResult;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MctsOptionsTest {
  private static final MctsOptions DEFAULTS = MctsOptions.defaults();

  private static SearchResult search(Algorithm algorithm, long seed, Position position, int nodes) {
    Engine engine = Engine.builder().algorithm(algorithm).seed(seed).build();
    return engine.search(position, Limits.nodes(nodes));
  }

  private static Map<Move, Long> visits(Algorithm algorithm, long seed) {
    return search(algorithm, seed, Known.MIDGAME, 400).visits();
  }

  @Test
  void visitsCountThePlayoutsOfEveryLegalMove() {
    SearchResult result = search(Algorithm.mcts(), 0, Known.MIDGAME, 400);

    assertThat(result.visits().keySet()).containsExactlyElementsOf(Known.MIDGAME.legalMoves());
    assertThat(result.visits().values().stream().mapToLong(Long::longValue).sum()).isEqualTo(400);
    assertThat(result.visits().get(result.bestMove()))
        .isEqualTo(Collections.max(result.visits().values()));
    assertThat(visits(Algorithm.iterativeDeepening(), 0)).isEmpty();
  }

  @Test
  void moreExplorationSpreadsTheVisits() {
    for (Function<MctsOptions, Algorithm> kind :
        List.<Function<MctsOptions, Algorithm>>of(Algorithm::mcts, Algorithm::mctsRollouts)) {
      Map<Move, Long> narrow = visits(kind.apply(DEFAULTS.withExploration(0.1)), 0);
      Map<Move, Long> wide = visits(kind.apply(DEFAULTS.withExploration(20)), 0);

      assertThat(Collections.max(wide.values())).isLessThan(Collections.max(narrow.values()));
    }
  }

  @Test
  void rootNoiseFollowsTheSeed() {
    Algorithm noisy = Algorithm.mcts(DEFAULTS.withRootNoise(0.3, 0.5));

    assertThat(visits(noisy, 1)).isEqualTo(visits(noisy, 1)).isNotEqualTo(visits(noisy, 2));
    assertThat(visits(Algorithm.mcts(), 1)).isEqualTo(visits(Algorithm.mcts(), 2));
  }

  @Test
  void temperatureDrawsMovesByAPowerOfTheirVisits() {
    Algorithm warm = Algorithm.mcts(DEFAULTS.withTemperature(2));
    Map<Move, Long> visits = search(Algorithm.mcts(), 0, Known.MIDGAME, 40).visits();
    double total = visits.values().stream().mapToDouble(Math::sqrt).sum();
    Map<Move, Double> shares = new HashMap<>();

    for (int seed = 0; seed < 1000; seed++) {
      shares.merge(search(warm, seed, Known.MIDGAME, 40).bestMove(), 0.001, Double::sum);
    }

    visits.forEach(
        (move, n) -> assertThat(shares.get(move)).isCloseTo(Math.sqrt(n) / total, within(0.04)));
    assertThat(search(warm, 5, Known.MIDGAME, 40).moves())
        .isEqualTo(search(warm, 5, Known.MIDGAME, 40).moves());
  }

  @Test
  void temperatureStillTakesAProvenWin() {
    Algorithm hot = Algorithm.mcts(DEFAULTS.withTemperature(1000));

    for (int seed = 0; seed < 20; seed++) {
      assertThat(search(hot, seed, Known.WIPE_OUT.undo().position(), 100).bestMove())
          .hasToString("g2");
    }
  }

  @Test
  void algorithmsWithTheSameOptionsAreEqual() {
    assertThat(Algorithm.mcts(DEFAULTS.withBatchSize(1)))
        .isEqualTo(Algorithm.mcts())
        .hasSameHashCodeAs(Algorithm.mcts())
        .isNotEqualTo(Algorithm.mcts(DEFAULTS.withBatchSize(2)))
        .isNotEqualTo(Algorithm.mctsRollouts());
  }

  @Test
  void settingsThatMeanNothingAreRefused() {
    Map<String, Runnable> mistakes =
        Map.of(
            "exploration must be 0 to 1000, not NaN", () -> DEFAULTS.withExploration(Double.NaN),
            "alpha must be 0.001 to 1000, not 0.0", () -> DEFAULTS.withRootNoise(0, 0.25),
            "share must be 0 to 1, not 1.5", () -> DEFAULTS.withRootNoise(1, 1.5),
            "temperature must be 0 to 1000, not -1.0", () -> DEFAULTS.withTemperature(-1),
            "batch size must be 1 to 1024, not 0", () -> DEFAULTS.withBatchSize(0),
            "no root noise", () -> Algorithm.mctsRollouts(DEFAULTS.withRootNoise(1, 0.25)),
            "or batch size", () -> Algorithm.mctsRollouts(DEFAULTS.withBatchSize(2)));

    mistakes.forEach(
        (message, mistake) ->
            assertThatIllegalArgumentException()
                .isThrownBy(mistake::run)
                .withMessageContaining(message));
  }
}
