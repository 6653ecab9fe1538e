package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpeningsTest {
  private static final List<Game> THREE =
      Stream.of("f5d6", "f5f6", "f5f4").map(Game::parse).toList();

  @Test
  void balancedOpeningsDifferAndFollowFromTheSeed() {
    List<Game> openings = Openings.balanced().first(20, 7);
    assertThat(openings).allSatisfy(game -> assertThat(game.moves()).hasSize(8));
    assertThat(openings.stream().map(Game::position)).doesNotHaveDuplicates();
    assertThat(Openings.balanced().first(5, 7)).isEqualTo(openings.subList(0, 5));
    assertThat(Openings.balanced().first(5, 8)).isNotEqualTo(openings.subList(0, 5));
  }

  @Test
  void balancedOpeningsLookMoreEvenThanRandomOnesToADeeperSearch() {
    SplittableRandom random = new SplittableRandom(1);
    List<Game> any = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      Game game = Game.initial();
      while (game.moves().size() < 8) {
        game = game.play(Players.random().choose(game.position(), random));
      }
      any.add(game);
    }
    assertThat(imbalance(Openings.balanced().first(20, 1))).isLessThan(0.7 * imbalance(any));
  }

  @Test
  void givenOpeningsComeRoundAgain() {
    assertThat(Openings.of(THREE).first(4, 9))
        .containsExactly(THREE.get(0), THREE.get(1), THREE.get(2), THREE.get(0));
  }

  @Test
  void aShuffleUsesEachOpeningOnceAndFollowsFromTheSeed() {
    Openings shuffled = Openings.shuffled(THREE);
    assertThat(shuffled.first(3, 1))
        .containsExactlyInAnyOrderElementsOf(THREE)
        .isEqualTo(shuffled.first(3, 1));
    assertThat(IntStream.range(0, 50).mapToObj(seed -> shuffled.first(3, seed)).distinct())
        .hasSize(6);
  }

  @Test
  void noOpeningOrAFinishedOneIsRefused() {
    Game over = Game.parse("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2");
    assertThatThrownBy(() -> Openings.of(List.of())).hasMessageContaining("at least one");
    assertThatThrownBy(() -> Openings.shuffled(List.of(Game.initial(), over)))
        .hasMessage("opening 2 is a finished game");
  }

  private static double imbalance(List<Game> games) {
    Engine engine = Engine.create();
    return games.stream()
        .mapToDouble(game -> engine.search(game.position(), Limits.depth(6)).score().discs())
        .map(Math::abs)
        .sum();
  }
}
