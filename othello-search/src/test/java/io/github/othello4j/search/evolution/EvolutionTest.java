package io.github.othello4j.search.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.match.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EvolutionTest {
  private static Evolution.Builder small() {
    return Evolution.builder().population(8).hiddenLayers(4).seed(1);
  }

  @Test
  void threadsDoNotChangeTheNetworks() throws InterruptedException {
    Evolution alone = small().build();
    Evolution together = small().threads(3).build();
    for (int generation = 0; generation < 2; generation++) {
      alone.advance();
      together.advance();
    }
    assertThat(together.ranking()).hasSize(8).isEqualTo(alone.ranking());
    assertThat(together.champion()).isEqualTo(alone.champion());
  }

  @Test
  void theChampionAndAPastOneAreAlwaysInTheNextField() throws InterruptedException {
    Evolution evolution = small().build();
    List<DenseNetwork> past = new ArrayList<>();
    DenseNetwork champion = evolution.champion();
    for (int generation = 0; generation < 6; generation++) {
      evolution.advance();
      assertThat(evolution.ranking()).contains(champion);
      if (!past.isEmpty()) {
        assertThat(evolution.ranking()).containsAnyElementsOf(past);
      }
      if (!evolution.champion().equals(champion)) {
        past.add(champion);
        champion = evolution.champion();
      }
    }
    assertThat(past).isNotEmpty();
  }

  @Test
  void theTitleDoesNotPassToAMuchWeakerNetwork() throws InterruptedException {
    Evolution evolution = small().build();
    while (evolution.generations() < 6) {
      evolution.advance();
    }
    PromotionGate gate = new PromotionGate(new Arena(0, 1));
    assertThat(gate.accepts(evolution.champion(), new Random(1))).isTrue();
    assertThat(gate.accepts(DenseNetwork.random(1, 4), new Random(1))).isFalse();
  }

  @Test
  void anInterruptedGenerationChangesNothing() throws InterruptedException {
    Evolution interrupted = small().threads(2).build();
    Thread.currentThread().interrupt();
    assertThatThrownBy(interrupted::advance).isInstanceOf(InterruptedException.class);
    assertThat(interrupted.generations()).isZero();

    Evolution undisturbed = small().build();
    undisturbed.advance();
    interrupted.advance();
    assertThat(interrupted.ranking()).isEqualTo(undisturbed.ranking());
  }

  @Test
  void duelsPlayAsAnEngineDoesAtDepthOne() {
    DenseNetwork network = DenseNetwork.random(1, 8);
    EvaluatorSession session = network.openSession(BoardShape.STANDARD);
    Engine engine = Engine.builder().evaluator(network).algorithm(Algorithm.alphaBeta()).build();
    Random random = new Random(1);
    for (int game = 0; game < 30; game++) {
      for (Position position = Position.initial(); !position.isOver(); ) {
        Move chosen = GamePair.choose(position, session);
        SearchResult analysis = engine.analyze(position, Limits.depth(1));
        assertThat(analysis.moves())
            .filteredOn(scored -> scored.move().equals(chosen))
            .singleElement()
            .satisfies(
                scored ->
                    assertThat(scored.score().discs())
                        .isEqualTo(analysis.moves().get(0).score().discs()));
        position = position.play(Players.random().choose(position, random));
      }
    }
  }

  @Test
  void settingsOutOfRangeAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> small().population(7));
    assertThatIllegalArgumentException().isThrownBy(() -> small().mutation(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> small().randomMoves(41));
    assertThatIllegalArgumentException().isThrownBy(() -> small().threads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> small().hiddenLayers(0));
  }
}
